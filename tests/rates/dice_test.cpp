#include "rates/dice.hpp"

#include <set>

#include "rates/chance/sampler.hpp"
#include "tests/harness/check.hpp"

namespace heel::test {
using namespace rates;
namespace {

Dice dice(std::initializer_list<std::string_view> labels = {"test"}, std::uint64_t seed = 1) {
    return {Secret::from_seed(seed), labels};
}

}  // namespace

BOOST_AUTO_TEST_SUITE(dice_test)

BOOST_AUTO_TEST_CASE(every_word_of_a_small_sampler_shows_no_bias) {
    for (const std::uint16_t n : std::array<std::uint16_t, 7>{1, 2, 3, 100, 3000, 40'000, 65'535}) {
        const Sampler<std::uint16_t> sampler(n);
        std::vector<int> counts(n);
        int hits = 0;
        for (int i = 0; i <= 0xFFFF; ++i) {
            const auto word = static_cast<std::uint16_t>(i);
            hits += sampler.hit(word) ? 1 : 0;
            if (sampler.usable(word)) {
                ++counts.at(sampler.outcome(word));
            }
        }
        BOOST_CHECK_GT(hits, 0);
        BOOST_CHECK_EQUAL(std::ranges::count(counts, hits), n);
    }
}

BOOST_AUTO_TEST_CASE(every_outcome_of_the_real_sampler_has_the_same_run_of_words) {
    for (const std::uint32_t n : {1U, 2U, 100U, 1'795'758U}) {
        const Sampler<std::uint32_t> sampler(n);
        const std::uint32_t run = 0xFFFFFFFFU / n;
        std::uint32_t exact = 0;
        // The outcome never falls as the word rises, so the two ends of a run speak for all of it.
        for (std::uint32_t outcome = 0; outcome < n; ++outcome) {
            const std::uint32_t last = outcome * run + run - 1;
            exact += sampler.outcome(outcome * run) == outcome && sampler.outcome(last) == outcome &&
                             sampler.usable(last)
                         ? 1
                         : 0;
        }
        BOOST_CHECK_EQUAL(exact, n);
        BOOST_CHECK(!sampler.usable(n * run) && sampler.hit(run - 1) && !sampler.hit(run));
    }
}

BOOST_AUTO_TEST_CASE(the_stream_is_aes_ctr_under_an_hmac_of_the_labels) {
    // By `openssl dgst -sha256 -mac HMAC` over "4:test", then `openssl enc -aes-128-ctr` over zeros.
    Dice stream = dice();
    BOOST_CHECK_EQUAL(stream.below(0xFFFFFFFF), 2130766225U);
    BOOST_CHECK_EQUAL(stream.below(0xFFFFFFFF), 3370260525U);
}

BOOST_AUTO_TEST_CASE(any_other_secret_or_label_is_another_stream) {
    const auto first = [](Dice stream) { return stream.below(std::uint64_t{1} << 60); };
    const std::set<std::uint64_t> draws{
        first(dice({"ab", "c"})), first(dice({"a", "bc"})), first(dice({"ab", "c"}, 2)),
        first(Dice(Secret::random(), {"ab", "c"})), first(Dice(Secret::random(), {"ab", "c"}))};
    BOOST_CHECK_EQUAL(draws.size(), 5);
}

BOOST_AUTO_TEST_CASE(a_batch_is_the_same_rolls_as_one_at_a_time) {
    for (const std::uint64_t one_in : {1ULL, 7ULL, 3'000'000'000ULL, 1ULL << 33}) {
        Dice batch = dice();
        Dice single = dice();
        std::uint64_t hits = 0;
        for (int roll = 0; roll < 5'003; ++roll) {
            hits += single.roll(one_in) ? 1 : 0;
        }
        BOOST_CHECK_EQUAL(batch.hits(one_in, 5'003), hits);
        BOOST_CHECK_EQUAL(batch.below(1'000'000), single.below(1'000'000));
    }
}

BOOST_AUTO_TEST_CASE(hits_come_at_the_stated_rate) {
    // 100,000 expected, with a standard deviation of 316.
    BOOST_CHECK_LT(std::abs(static_cast<double>(dice().hits(3000, 300'000'000)) - 100'000), 4 * 316);
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace heel::test
