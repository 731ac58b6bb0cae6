#include "hosts/common/show.hpp"

#include <utility>

#include "hosts/common/user_folders.hpp"

namespace fixie {
namespace {

class ReplayShow final : public Show {
public:
    ReplayShow(Pack pack, RecordingInput& recording) : Show{pack}, recording_{&recording} {}

    void open() override {}

    Output tick(const Controls& controls) override {
        if (controls.command == Command::accept) is_held_ = !is_held_;
        Output output{.is_still = is_held_};
        output.wants_to_quit = controls.command == Command::menu || (!is_held_ && !recording_->replay().tick(output));
        return output;
    }

    void pause() override {}

    void prepare(const FrameRequest& request) override {
        FrameRequest own{.size = request.size, .blend = is_held_ ? Fixed::whole(1) : request.blend};
        platform().settings->apply_to(own);
        recording_->replay().prepare(*scene, own);
    }

    void close() override { recording_->check(); }

private:
    RecordingInput* recording_;
    bool is_held_ = false;
};

}  // namespace

Show::Show(Pack pack)
    : settings_file{settings_path()},
      platform_{.pack = pack,
                .settings = &settings_file.preferences.settings,
                .bindings = &settings_file.preferences.bindings,
                .keeps_settings = true,
                .can_quit = true} {}

PlayShow::PlayShow(PlayPlan plan) : Show{plan.pack}, plan_{std::move(plan)}, storage_{plan_.saves_folder} {
    if (!plan_.launch.tells_story) storage_.expect_edited_levels();
    if (!plan_.saves_folder.empty()) platform().storage = &storage_;
    if (plan_.recording != nullptr) platform().recorder = &plan_.recording->recorder();
}

void PlayShow::open() {
    if (plan_.opens_launcher) {
        arcade_.open(platform(), plan_.launch.seed);
    } else {
        arcade_.open(platform(), plan_.launch, plan_.game);
    }
    if (settings_file.mistake().empty()) return;
    settings_banner_ = fmt::format("{}\n{}", settings_file.mistake(), Notice{News::settings_unusable}.text(plan_.pack));
    arcade_.announce(News::settings_unusable);
}

void PlayShow::prepare(const FrameRequest& request) {
    arcade_.prepare(*scene, platform(), request);
    if (arcade_.news() == News::settings_unusable) scene->reword_notice(settings_banner_);
}

Output PlayShow::tick(const Controls& controls) {
    Output output = arcade_.tick(platform(), controls);
    if (plan_.recording != nullptr) plan_.recording->flush();
    if (have_preferences_settled() && !settings_file.store()) {
        arcade_.announce(News::settings_not_saved);
        output.is_still = false;
    }
    return output;
}

void PlayShow::close() {
    arcade_.close(platform());
    settings_file.store();
    if (plan_.recording != nullptr) plan_.recording->finish();
}

/// True once, half a second after the latest change, so that dragging a slider writes the file only once.
bool PlayShow::have_preferences_settled() {
    if (seen_preferences_ != settings_file.preferences) ticks_to_settle_ = ticks_per_second / 2;
    seen_preferences_ = settings_file.preferences;
    if (ticks_to_settle_ == 0) return false;
    return --ticks_to_settle_ == 0;
}

std::unique_ptr<Show> make_replay_show(Pack pack, RecordingInput& recording) {
    return std::make_unique<ReplayShow>(pack, recording);
}

}  // namespace fixie
