// What a host with an operating system runs: a game that is being played, or a recording that is being watched.
#pragma once

#include <filesystem>
#include <memory>

#include "engine/runtime/controls.hpp"
#include "engine/runtime/platform.hpp"
#include "games/arcade/arcade.hpp"
#include "hosts/common/file_storage.hpp"
#include "hosts/common/recording_file.hpp"
#include "hosts/common/settings_file.hpp"

namespace fixie {

class Show {
public:
    Show(const Show&) = delete;
    Show& operator=(const Show&) = delete;
    Show(Show&&) = delete;
    Show& operator=(Show&&) = delete;
    virtual ~Show() = default;

    /// It has settings and bindings. The host adds what else it offers, and then calls `open`.
    Platform& platform() { return platform_; }

    virtual void open() = 0;
    virtual Output tick(const Controls& controls) = 0;
    virtual void pause() = 0;
    /// Before each tick: how the devices are to be read.
    [[nodiscard]] virtual Scheme scheme() const { return Scheme::flat; }
    virtual void prepare(const FrameRequest& request) = 0;
    /// Called for many strips at once, from many threads.
    virtual void draw(const Canvas& canvas) const { arcade::draw(*scene, canvas); }
    /// When the window is to be closed. False if the show has a question for the user first.
    virtual bool may_close() { return true; }
    /// Throws if a recording has failed.
    virtual void close() = 0;

protected:
    explicit Show(Pack pack);

    SettingsFile settings_file;
    std::unique_ptr<arcade::Scene> scene = std::make_unique<arcade::Scene>();

private:
    Platform platform_;
};

struct PlayPlan {
    Pack pack;
    size_t game = 0;  // its place in `arcade::games`
    Launch launch;
    bool opens_launcher = false;
    std::filesystem::path saves_folder;  // empty for no storage
    RecordingOutput* recording = nullptr;
};

/// The arcade, with the player's saves and settings. A game's editor derives from it.
class PlayShow : public Show {
public:
    explicit PlayShow(PlayPlan plan);

    void open() override;
    Output tick(const Controls& controls) override;
    void pause() override { arcade_.pause(platform()); }
    [[nodiscard]] Scheme scheme() const override { return arcade_.scheme(); }
    void prepare(const FrameRequest& request) override;
    void close() override;

    arcade::Arcade& arcade() { return arcade_; }

private:
    bool have_preferences_settled();

    PlayPlan plan_;
    FileStorage storage_;
    arcade::Arcade arcade_;
    Preferences seen_preferences_ = settings_file.preferences;
    int32_t ticks_to_settle_ = 0;
    std::string settings_banner_;
};

/// It ends with the recording, or on Escape. Enter or Space holds the picture.
std::unique_ptr<Show> make_replay_show(Pack pack, RecordingInput& recording);

}  // namespace fixie
