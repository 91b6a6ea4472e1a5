#pragma once

#include "service/host/recording.hpp"
#include "support/files.hpp"

namespace heel::host {

/// Stands between a world and its store, and appends each tick to a file that Playback reproduces.
class Recorder final : public world::Store {
public:
    struct File {
        std::filesystem::path path;
        Descriptor descriptor;
    };

    /// An Error if the file cannot be appended to.
    static File open_file(const std::filesystem::path& path);

    Recorder(File file, world::Store& store) : file_(std::move(file)), store_(store) {}

    /// The same keys, noted as they are used.
    world::DiceKeys noting(world::DiceKeys keys);
    /// Of a tick that has been answered. A file that cannot take it ends the recording, and not the world.
    void write(const json::value& body, std::string_view reply, bool is_repeat, const std::string& era);

    world::Snapshot open() override;
    void keep_alive() override { store_.keep_alive(); }
    void prefetch(const world::LoadQuery& query, const world::RequestIds& ids) override {
        store_.prefetch(query, ids);
    }
    world::Loaded load(const world::LoadQuery& query) override;
    world::Claimed claim(const std::vector<world::Arrival>& logins) override;
    world::RequestIds used_ids(const world::RequestIds& ids) override;
    void use_up(const world::RequestIds& ids) override { store_.use_up(ids); }
    void begin_commit(const world::Commit& commit) override { store_.begin_commit(commit); }
    void commit(const world::Commit& commit) override;
    void abandon() noexcept override;
    void note_rewind(const world::Progress& progress) override;
    std::int64_t round_trips() const override { return store_.round_trips(); }

private:
    File file_;
    world::Store& store_;
    Recorded recorded_;
    /// What the world has in memory.
    std::optional<world::Clock> clock_;
};

}  // namespace heel::host
