// The level editor. Like a game, it is ticked with `Controls` and drawn in strips.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "authoring/penguins/editor/document.hpp"
#include "games/penguins/game/game.hpp"

namespace fixie::penguins {

/// The letter, digit or sign on the key that was pressed in this tick, in lower case; or 0.
char typed_in(const Platform& platform, const Controls& controls);

class Editor {
public:
    /// `file` is where it offers to save; `is_its_own` if saving there needs no question.
    Editor(Pack pack, Draft draft, std::filesystem::path file, bool is_its_own);

    /// Looks at this part of the level first.
    void look_at(Vec2 place) { camera_ = place; }

    /// It `wants_to_go_back` once the user has left, and nothing is lost that they did not give up.
    Output tick(const Controls& controls, char typed);
    /// True if nothing is unsaved. Otherwise it asks the user.
    bool ask_to_leave();
    void pause() { is_paused_ = true; }

    void prepare(const FrameRequest& request);
    void draw(const Canvas& canvas) const;

    [[nodiscard]] const Draft& draft() const { return document_.draft(); }
    [[nodiscard]] const std::string& message() const { return message_; }
    /// Nothing has changed since it was opened, and no question is open.
    [[nodiscard]] bool is_untouched() const { return mode_ == Mode::editing && level_ == opened_level_; }

private:
    enum class Mode : uint8_t { editing, trying, help, naming, asking_to_replace, asking_to_leave, left };

    /// Pressing it is the same as typing its key.
    struct ToolButton {
        Box box;
        std::string_view label;
        char key;
    };
    /// The palette has the things, and then the tiles.
    struct Layout {
        TextStyle style;
        std::vector<ToolButton> buttons;
        std::vector<Box> palette;
        Box map, status;
    };
    static constexpr auto first_tile_brush = static_cast<int32_t>(thing_names.size());

    void edit(const Controls& controls, char typed);
    void move(const Controls& controls);
    void use_mouse(const Controls& controls);
    void press_on_map(Control button, bool is_shifted);
    void obey(char key);
    void next_tile_set();
    void start_trial();
    void tick_trial(const Controls& controls, char typed, Output& output);
    void type_name(const Controls& controls, char typed);
    void answer(const Controls& controls, char typed);
    void save();

    void lay_out(ScreenSize screen);
    [[nodiscard]] Cell pointed_cell() const;
    [[nodiscard]] std::string status_text() const;
    [[nodiscard]] std::string dialogue_text() const;
    void draw_map(const Canvas& canvas) const;
    void draw_brush(const Canvas& canvas, int32_t brush, Box box) const;
    void draw_panels(const Canvas& canvas) const;

    Pack pack_;
    Document document_;
    Blob level_, opened_level_;  // the draft, baked
    std::filesystem::path file_;
    bool is_file_its_own_;
    std::string name_, message_;
    Mode mode_ = Mode::editing;
    bool is_name_fresh_ = false;  // the first letter typed replaces it
    bool leaves_after_saving_ = false, fills_ = false, is_paused_ = false;

    int32_t brush_ = first_tile_brush + 1;
    int32_t zoom_ = 1;
    int32_t clock_ = 0;
    Vec2 camera_;
    Pixel pointer_{};
    std::optional<Cell> stroke_end_;
    Play trial_;

    ScreenSize screen_;
    Layout layout_;
    Lens lens_;
    Scene scene_;
    std::string status_, dialogue_;
};

constexpr bool is_in(Box box, Pixel pixel) {
    return pixel.x >= box.left && pixel.x < box.right && pixel.y >= box.top && pixel.y < box.bottom;
}

}  // namespace fixie::penguins
