#include "hosts/common/editing_show.hpp"

#include <utility>

#include "authoring/common/input_error.hpp"
#include "authoring/penguins/files.hpp"

namespace fixie {

EditingShow::EditingShow(PlayPlan plan, std::filesystem::path file, std::unique_ptr<penguins::Editor> editor)
    : PlayShow{std::move(plan)},
      file_{std::move(file)},
      editor_{std::move(editor)},
      is_editor_alone_{editor_ != nullptr} {}

Output EditingShow::tick(const Controls& controls) {
    const char typed = penguins::typed_in(platform(), controls);
    if (!editor_) {
        const auto* game = arcade().game<penguins::Game>();
        if (typed != 'e' || game == nullptr || game->menu().is_open()) return PlayShow::tick(controls);
        open_editor(*game);
        return {};
    }
    // With no change to try, E goes back to the game that it stopped.
    const bool goes_back = typed == 'e' && !is_editor_alone_ && editor_->is_untouched() && editor_->ask_to_leave();
    Output output = editor_->tick(controls, typed);
    if (goes_back || output.wants_to_go_back) {
        output.wants_to_quit = is_editor_alone_;
        editor_.reset();
    }
    return output;
}

void EditingShow::open_editor(const penguins::Game& game) {
    const Pack pack = platform().pack;
    try {
        // The file has the comments, and whatever was saved since the game began.
        if (!file_.empty())
            editor_ = std::make_unique<penguins::Editor>(pack, penguins::read_level(file_, pack).draft, file_, true);
    } catch (const InputError&) {
        editor_.reset();  // it has gone or is broken, so the level in play must do
    }
    if (!editor_) {
        const TileMap map{penguins::Game::info.level(pack, game.level_number())};
        editor_ = std::make_unique<penguins::Editor>(pack, penguins::draft_of(map),
                                                     file_.empty() ? "my-level.dat" : file_, false);
    }
    editor_->look_at(game.play().state().camera);
}

void EditingShow::pause() { editor_ ? editor_->pause() : PlayShow::pause(); }

bool EditingShow::may_close() { return !editor_ || editor_->ask_to_leave(); }

void EditingShow::prepare(const FrameRequest& request) {
    FrameRequest own = request;
    platform().settings->apply_to(own);
    editor_ ? editor_->prepare(own) : PlayShow::prepare(request);
}

void EditingShow::draw(const Canvas& canvas) const { editor_ ? editor_->draw(canvas) : PlayShow::draw(canvas); }

}  // namespace fixie
