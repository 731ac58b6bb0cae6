// The arcade with Penguins' editor on top of it.
#pragma once

#include <filesystem>
#include <memory>

#include "authoring/penguins/editor/editor.hpp"
#include "hosts/common/show.hpp"

namespace fixie {

/// E opens the editor on the level of Penguins that is in play, which stands still meanwhile.
class EditingShow final : public PlayShow {
public:
    /// `file` is where that level came from, if it is one file. With an editor from the start, leaving it quits.
    EditingShow(PlayPlan plan, std::filesystem::path file, std::unique_ptr<penguins::Editor> editor = nullptr);

    Output tick(const Controls& controls) override;
    void pause() override;
    bool may_close() override;
    [[nodiscard]] Scheme scheme() const override { return editor_ ? Scheme::pointer : PlayShow::scheme(); }
    void prepare(const FrameRequest& request) override;
    void draw(const Canvas& canvas) const override;

private:
    void open_editor(const penguins::Game& game);

    std::filesystem::path file_;
    std::unique_ptr<penguins::Editor> editor_;
    bool is_editor_alone_;
};

}  // namespace fixie
