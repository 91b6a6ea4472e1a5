#include "service/host/worker.hpp"

#include <atomic>
#include <future>

#include "tests/harness/check.hpp"
#include "tests/harness/served.hpp"

namespace heel::test {

BOOST_AUTO_TEST_SUITE(worker_test)

using host::Steady;
using host::Worker;

BOOST_AUTO_TEST_CASE(a_worker_with_no_chores_due_still_wakes_for_a_job) {
    std::atomic<int> chores = 0;
    std::atomic<int> jobs = 0;
    Worker worker([&] {
        ++chores;
        return Steady::time_point::max();
    });
    for (int round = 1; round <= 3; ++round) {
        std::this_thread::sleep_for(std::chrono::milliseconds(5));
        BOOST_CHECK(worker.post([&] { ++jobs; }));
        BOOST_CHECK(eventually([&] { return jobs == round; }));
    }
    BOOST_CHECK_EQUAL(chores, 1);
}

BOOST_AUTO_TEST_CASE(chores_come_round_with_no_job_to_wake_them) {
    std::atomic<int> chores = 0;
    const Worker worker([&] {
        ++chores;
        return Steady::now() + std::chrono::milliseconds(2);
    });
    BOOST_CHECK(eventually([&] { return chores >= 3; }));
}

BOOST_AUTO_TEST_CASE(the_queue_is_bounded_and_every_accepted_job_is_done_in_order) {
    std::promise<void> started;
    std::promise<void> release;
    std::vector<std::size_t> done;
    {
        Worker worker([] { return Steady::time_point::max(); });
        worker.post([&] {
            started.set_value();
            release.get_future().wait();
        });
        started.get_future().wait();
        for (std::size_t job = 0; job < Worker::most_jobs + 2; ++job) {
            BOOST_CHECK_EQUAL(worker.post([&done, job] { done.push_back(job); }), job < Worker::most_jobs);
        }
        release.set_value();
    }
    BOOST_CHECK_EQUAL(done.size(), Worker::most_jobs);
    BOOST_CHECK(std::ranges::is_sorted(done));
}

BOOST_AUTO_TEST_CASE(chores_that_are_always_due_take_turns_with_jobs) {
    std::promise<void> release;
    const std::shared_future<void> released = release.get_future();
    std::promise<std::string> seen;
    std::string turns;
    Worker worker([&] {
        released.wait();
        turns += 'c';
        return Steady::now();
    });
    worker.post([&] { turns += '1'; });
    worker.post([&] { turns += '2'; });
    worker.post([&] { seen.set_value(turns); });
    release.set_value();
    BOOST_CHECK_EQUAL(seen.get_future().get(), "c1c2c");
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace heel::test
