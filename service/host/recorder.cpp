#include "service/host/recorder.hpp"

#include <fstream>

#include <fcntl.h>
#include <unistd.h>

#include "service/host/log.hpp"
#include "support/sha256.hpp"

namespace heel::host {
namespace {

bool stops_within_a_line(const std::filesystem::path& path) {
    char last = '\n';
    if (std::filesystem::is_regular_file(path)) {
        std::ifstream(path).seekg(-1, std::ios::end).get(last);
    }
    return last != '\n';
}

}  // namespace

Recorder::File Recorder::open_file(const std::filesystem::path& path) {
    Descriptor file(::open(path.c_str(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0600));
    if (file.number() < 0) {
        fail_with_errno(path, "cannot write");
    }
    // A crash may have torn the last line, which must not take the next one with it.
    if (stops_within_a_line(path)) {
        write_all(file, path, "\n");
    }
    return {path, std::move(file)};
}

world::DiceKeys Recorder::noting(world::DiceKeys keys) {
    return [this, keys = std::move(keys)](std::string_view run, std::string_view request,
                                          std::string_view purpose) {
        const rates::Dice::Key key = keys(run, request, purpose);
        recorded_.dice[die_name(run, request, purpose)] = hex(key);
        return key;
    };
}

void Recorder::write(const json::value& body, std::string_view reply, bool is_repeat,
                     const std::string& era) {
    Recorded recorded = std::exchange(recorded_, {});
    const bool changed_the_world = !is_repeat || recorded.snapshot;
    if (!changed_the_world || file_.descriptor.number() < 0) {
        return;
    }
    recorded.reply = fingerprint(reply);
    recorded.era = era;
    json::object line = body.as_object();
    line[recorded_field] = to_json(recorded);
    const off_t whole = ::lseek(file_.descriptor.number(), 0, SEEK_END);
    try {
        write_all(file_.descriptor, file_.path, json_text(line) + '\n');
    } catch (const Error& error) {
        log::error("recording_stopped", {{"cause", error.what()}});
        std::ignore = ::ftruncate(file_.descriptor.number(), whole);
        file_.descriptor = Descriptor();
    }
}

world::Snapshot Recorder::open() {
    world::Snapshot snapshot = store_.open();
    if (std::exchange(clock_, snapshot.progress.clock) != snapshot.progress.clock) {
        recorded_.snapshot = snapshot;
    }
    return snapshot;
}

world::Loaded Recorder::load(const world::LoadQuery& query) {
    return recorded_.loaded = store_.load(query);
}

world::RequestIds Recorder::used_ids(const world::RequestIds& ids) {
    return recorded_.used_ids = store_.used_ids(ids);
}

world::Claimed Recorder::claim(const std::vector<world::Arrival>& logins) {
    return recorded_.claimed = store_.claim(logins);
}

void Recorder::commit(const world::Commit& commit) {
    store_.commit(commit);
    clock_ = commit.progress.clock;
}

/// The world goes on from what is stored now, and so must a replay.
void Recorder::note_rewind(const world::Progress& progress) {
    store_.note_rewind(progress);
    recorded_.snapshot = store_.open();
}

void Recorder::abandon() noexcept {
    store_.abandon();
    recorded_ = {.snapshot = std::move(recorded_.snapshot)};
}

}  // namespace heel::host
