// Where the parts of the editor go, and how they are drawn.
#include <fmt/core.h>

#include <algorithm>

#include "authoring/penguins/editor/editor.hpp"

namespace fixie::penguins {
namespace {

constexpr Colour panel = colour(Ramp::steel, 2);
constexpr Colour face = colour(Ramp::steel, 5);
constexpr Colour chosen = colour(Ramp::yellow, 14);

constexpr std::string_view help_text =
    "Left button: paint, fill or place.  Right: erase.\n"
    "Wheel: cycle the tile under the pointer.  Q: pick it.\n"
    "Shift + wheel on a ship: the second it arrives.\n"
    "Arrows, or drag with the middle button: scroll.\n"
    "Shift + arrows: resize.  Ctrl + arrows: gravity.\n"
    "E: try the level, and come back.";

constexpr Box grown(Box box, int32_t by) { return {box.left - by, box.top - by, box.right + by, box.bottom + by}; }

void draw_outline(const Canvas& canvas, Box box, int32_t width, Colour ink) {
    const auto [left, top, right, bottom] = grown(box, width);
    for (const Box side : {Box{left, top, right, box.top}, Box{left, box.bottom, right, bottom},
                           Box{left, top, box.left, bottom}, Box{box.right, top, right, bottom}}) {
        fill_box(canvas, side, ink);
    }
}

Box box_of(const Lens& lens, Cell cell) {
    const Pixel corner = lens.pixel_of({Fixed::whole(cell.x), Fixed::whole(cell.y)});
    return {corner.x, corner.y, corner.x + lens.tile, corner.y + lens.tile};
}

void draw_thing(const Canvas& canvas, Pack pack, Thing thing, Box box, int32_t tile) {
    const Pixel anchor{(box.left + box.right) / 2, thing == Thing::penguin ? box.bottom : (box.top + box.bottom) / 2};
    draw_frame(canvas, place_pose(sheet_of(pack, thing), 0, anchor, tile));
}

}  // namespace

void Editor::lay_out(ScreenSize screen) {
    const int32_t dot = std::max(std::min(screen.width / 640, screen.height / 360), 1);
    screen_ = screen;
    layout_ = {.style = {find_font(pack_, screen.width < 480 ? "tiny" : "regular"), dot}};
    const int32_t bar = layout_.style.height() + 10 * dot;
    int32_t left = 2 * dot;
    for (const auto& [label, key] : {std::pair{"B Brush", 'b'},
                                     {"F Fill", 'f'},
                                     {"Z Undo", 'z'},
                                     {"Y Redo", 'y'},
                                     {"T Tiles", 't'},
                                     {"V Zoom", 'v'},
                                     {"E Try", 'e'},
                                     {"S Save", 's'},
                                     {"H Help", 'h'}}) {
        const int32_t right = left + text_width(layout_.style, label) + 7 * dot;
        layout_.buttons.push_back({{left, 2 * dot, right, bar - 2 * dot}, label, key});
        left = right + 2 * dot;
    }

    const int32_t pitch = (screen.width < 480 ? 16 : 28) * dot;
    const int32_t columns = std::max(screen.width / pitch, 1);
    const int32_t brushes = first_tile_brush + static_cast<int32_t>(draft().tile_set.tiles.size());
    const int32_t top = screen.height - (brushes + columns - 1) / columns * pitch;
    for (int32_t brush = 0; brush < brushes; ++brush) {
        const Pixel corner{brush % columns * pitch, top + brush / columns * pitch};
        layout_.palette.push_back(grown({corner.x, corner.y, corner.x + pitch, corner.y + pitch}, -2 * dot));
    }
    brush_ = std::min(brush_, brushes - 1);
    layout_.status = {0, top - bar + 4 * dot, screen.width, top};
    layout_.map = {0, bar, screen.width, layout_.status.top};

    // The camera stops where the level's edge is one cell inside the view.
    lens_ = {.tile = tile_texels * dot >> (zoom_ == 0 ? 0 : zoom_ - (dot == 1 ? 1 : 0))};
    if (dot == 1 && zoom_ == 0) lens_.tile *= 2;
    const auto keep_in = [&](Fixed centre, int32_t cells, int32_t pixels) {
        const Fixed margin = std::min(lens_.tiles_in(pixels / 2) - Fixed::whole(1), Fixed::whole(cells) / 2);
        return std::clamp(centre, margin, Fixed::whole(cells) - margin);
    };
    camera_ = {keep_in(camera_.x, draft().cells.width, screen.width),
               keep_in(camera_.y, draft().cells.height, layout_.map.bottom - bar)};
    lens_.origin = {screen.width / 2 - lens_.pixels_in(camera_.x),
                    (bar + layout_.map.bottom) / 2 - lens_.pixels_in(camera_.y)};
}

Cell Editor::pointed_cell() const {
    const Vec2 place = lens_.place_of(pointer_);
    return {place.x.floor(), place.y.floor()};
}

std::string Editor::status_text() const {
    if (!message_.empty()) return message_;
    const Draft& level = draft();
    const Cell cell = pointed_cell();
    const std::string brush = brush_ < first_tile_brush ? std::string{thing_names[brush_]}
                                                        : fmt::format("tile {}", brush_ - first_tile_brush);
    return fmt::format("{}{}   {}x{}   gravity {} {}   brush: {}   {}", file_.filename().string(),
                       document_.is_unsaved() ? " *" : "", level.cells.width, level.cells.height, level.gravity_x,
                       level.gravity_y, brush,
                       level.cells.contains(cell.x, cell.y) ? fmt::format("at {} {}", cell.x, cell.y) : "");
}

std::string Editor::dialogue_text() const {
    std::error_code ignored;
    switch (mode_) {
        case Mode::help: return std::string{help_text};
        case Mode::naming:
            return fmt::format("Save in {} as:\n\n{}{}\n\nEnter saves.  Escape goes back.",
                               absolute(file_, ignored).parent_path().string(), name_, clock_ / 30 % 2 == 0 ? "_" : "");
        case Mode::asking_to_replace:
            return name_ + " is already there. Replace it?\n\nY: replace.  N: choose another name.";
        case Mode::asking_to_leave:
            return "The level has unsaved changes.\n\nS: save.  D: discard.  Escape: keep editing.";
        case Mode::trying: return is_paused_ ? "Paused.  P: go on.  E: edit." : "";
        default: return {};
    }
}

void Editor::prepare(const FrameRequest& request) {
    lay_out(request.size);
    status_ = status_text();
    dialogue_ = dialogue_text();
    if (mode_ != Mode::trying) {
        scene_.stage = set_stage(pack_, TileMap{level_}, lens_, screen_, clock_);
        return;
    }
    FrameRequest trial = request;
    if (is_paused_) trial.blend = Fixed::whole(1);
    trial_.prepare(scene_, pack_, level_, trial);
}

void Editor::draw_map(const Canvas& canvas) const {
    draw_stage(scene_.stage, canvas);
    const int32_t dot = layout_.style.scale;
    const Box first = box_of(lens_, {0, 0});
    const Box last = box_of(lens_, {draft().cells.width - 1, draft().cells.height - 1});
    const Box whole{first.left, first.top, last.right, last.bottom};
    for (int32_t x = whole.left; x < whole.right; x += lens_.tile)
        dim_box(canvas, {x, whole.top, x + 1, whole.bottom}, 16);
    for (int32_t y = whole.top; y < whole.bottom; y += lens_.tile)
        dim_box(canvas, {whole.left, y, whole.right, y + 1}, 16);
    draw_outline(canvas, whole, dot, colour(Ramp::glow_red, 12));
    for (const Placement thing : draft().things) {
        const Box box = box_of(lens_, {thing.x, thing.y});
        draw_thing(canvas, pack_, kind_of(thing), box, lens_.tile);
        if (!is_ship(kind_of(thing)) || thing.parameter == 0) continue;
        draw_text(canvas, {layout_.style.font, dot, chosen, true}, box.right, box.bottom,
                  fmt::format("{}s", thing.parameter));
    }
    if (mode_ == Mode::editing) draw_outline(canvas, box_of(lens_, pointed_cell()), dot, chosen);
}

void Editor::draw_brush(const Canvas& canvas, int32_t brush, Box box) const {
    const int32_t side = box.right - box.left;
    fill_box(canvas, box, brush < first_tile_brush ? colour(Ramp::blue, 7) : face);
    if (brush < first_tile_brush) {
        const auto thing = static_cast<Thing>(brush);
        const Fixed width = is_ship(thing) ? rules_of_ship(thing).size * milli(2400) : Fixed::whole(1);
        draw_thing(canvas, pack_, thing, box, (Fixed::whole(side) / width).floor());
    } else if (brush > first_tile_brush) {
        const Tile& tile = draft().tile_set.tiles[brush - first_tile_brush];
        const int32_t picture = tile.picture + ((tile.flags & Tile::has_edges) != 0 ? 1 : 0);
        draw_frame(canvas, place_pose(scene_.stage.tiles, picture, {box.left, box.top}, side));
    }
    if (brush == brush_) draw_outline(canvas, box, 2 * layout_.style.scale, chosen);
}

void Editor::draw_panels(const Canvas& canvas) const {
    TextStyle style = layout_.style;
    const int32_t dot = style.scale;
    fill_box(canvas, {0, 0, screen_.width, layout_.map.top}, panel);
    fill_box(canvas, {0, layout_.map.bottom, screen_.width, screen_.height}, panel);
    for (const ToolButton& button : layout_.buttons) {
        const bool is_on = button.key == (fills_ ? 'f' : 'b');
        fill_box(canvas, button.box, is_on ? colour(Ramp::blue, 9) : face);
        style.colour = white;
        draw_text(canvas, style, button.box.left + 3 * dot, button.box.top + 3 * dot, button.label);
        style.colour = chosen;
        draw_text(canvas, style, button.box.left + 3 * dot, button.box.top + 3 * dot, button.label.substr(0, 1));
    }
    for (int32_t brush = 0; brush < std::ssize(layout_.palette); ++brush)
        draw_brush(canvas, brush, layout_.palette[brush]);
    style.colour = message_.empty() ? colour(Ramp::steel, 13) : chosen;
    draw_text(canvas, style, 3 * dot, layout_.status.top + 3 * dot, status_);
}

void Editor::draw(const Canvas& canvas) const {
    if (mode_ == Mode::trying) {
        penguins::draw(scene_, canvas);
    } else {
        draw_map(canvas);
        draw_panels(canvas);
    }
    if (dialogue_.empty()) return;
    const TextStyle& style = layout_.style;
    const int32_t width = std::min(screen_.width - 20 * style.scale, 340 * style.scale);
    const int32_t height = count_lines(style, dialogue_, width) * style.line_height();
    const Box box{(screen_.width - width) / 2, (screen_.height - height) / 2, (screen_.width + width) / 2,
                  (screen_.height + height + 1) / 2};
    fill_box(canvas, grown(box, 8 * style.scale), panel);
    draw_outline(canvas, grown(box, 8 * style.scale), style.scale, chosen);
    draw_paragraph(canvas, style, box, dialogue_);
}

}  // namespace fixie::penguins
