// What the editor does with keys and the mouse.
#include "authoring/penguins/editor/editor.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "authoring/common/files.hpp"
#include "authoring/common/input_error.hpp"
#include "authoring/common/words.hpp"
#include "authoring/penguins/files.hpp"

namespace fixie::penguins {
namespace {

constexpr char leave_key = '\x1b';

bool is_shifted(const Controls& controls) {
    return controls.is_down(Control::left_shift) || controls.is_down(Control::right_shift);
}

bool is_enter(Control control) { return control == Control::enter || control == Control::keypad_enter; }

}  // namespace

char typed_in(const Platform& platform, const Controls& controls) {
    const Control key = controls.pressed;
    const bool is_digit = key >= Control::digit_1 && key <= Control::digit_0;
    const std::string label =
        lower_case(platform.key_label == nullptr || is_digit ? name_of(key) : platform.key_label(key));
    if (label.size() != 1) return 0;
    return label[0] == '-' && is_shifted(controls) ? '_' : label[0];
}

Editor::Editor(Pack pack, Draft draft, std::filesystem::path file, bool is_its_own)
    : pack_{pack},
      document_{std::move(draft)},
      level_{bake(document_.draft())},
      opened_level_{level_},
      file_{std::move(file)},
      is_file_its_own_{is_its_own} {
    for (const Placement thing : document_.draft().things) {
        if (kind_of(thing) == Thing::start) camera_ = centre_of(thing);
    }
}

Output Editor::tick(const Controls& controls, char typed) {
    Output output;
    clock_ = (clock_ + 1) % State::clock_period;
    lay_out(controls.screen);
    if (controls.pressed != Control::none && mode_ == Mode::editing) message_.clear();
    if (mode_ == Mode::editing) {
        edit(controls, typed);
    } else if (mode_ == Mode::trying) {
        tick_trial(controls, typed, output);
    } else if (mode_ == Mode::naming) {
        type_name(controls, typed);
    } else {
        answer(controls, typed);
    }
    pointer_ = {controls.pointer.x, controls.pointer.y};
    level_ = bake(draft());
    output.wants_to_go_back = mode_ == Mode::left;
    return output;
}

bool Editor::ask_to_leave() {
    mode_ = document_.is_unsaved() ? Mode::asking_to_leave : Mode::left;
    return mode_ == Mode::left;
}

void Editor::edit(const Controls& controls, char typed) {
    move(controls);
    pointer_ = {controls.pointer.x, controls.pointer.y};
    use_mouse(controls);
    if (typed == 'z' && is_shifted(controls)) typed = 'y';
    obey(controls.pressed == Control::escape ? leave_key : typed);
    if (!stroke_end_) document_.commit();
}

/// The arrows scroll; with Shift they resize, and with Ctrl they change gravity.
void Editor::move(const Controls& controls) {
    const auto balance = [&](Control positive, Control negative) {
        const bool counts_once =
            is_shifted(controls) || controls.is_down(Control::left_ctrl) || controls.is_down(Control::right_ctrl);
        const auto is_on = [&](Control key) {
            const bool repeats = controls.pressed == Control::none && controls.command != Command::none;
            return counts_once ? controls.pressed == key || (repeats && controls.is_down(key)) : controls.is_down(key);
        };
        return static_cast<int32_t>(is_on(positive)) - static_cast<int32_t>(is_on(negative));
    };
    const int32_t right = balance(Control::right, Control::left);
    const int32_t down = balance(Control::down, Control::up);
    if (is_shifted(controls)) {
        if (right != 0 || down != 0) document_.resize(draft().cells.width + right, draft().cells.height + down);
    } else if (controls.is_down(Control::left_ctrl) || controls.is_down(Control::right_ctrl)) {
        document_.pull(right * 10, down * 10);
    } else {
        camera_ += Vec2{Fixed::whole(right), Fixed::whole(down)} / 2;
    }
    if (controls.is_down(Control::mouse_middle) && controls.pressed != Control::mouse_middle) {
        camera_ += lens_.place_of(pointer_) - lens_.place_of({controls.pointer.x, controls.pointer.y});
    }
}

void Editor::use_mouse(const Controls& controls) {
    const bool is_on_map = is_in(layout_.map, pointer_);
    if (is_on_map && is_mouse(controls.pressed)) press_on_map(controls.pressed, is_shifted(controls));
    if (stroke_end_) {
        const bool erases = controls.pressed == Control::mouse_right || controls.is_down(Control::mouse_right);
        const bool paints = controls.pressed == Control::mouse_left || controls.is_down(Control::mouse_left);
        if ((erases || paints) && is_on_map) {
            const auto tile = static_cast<uint8_t>(erases ? 0 : std::max(brush_ - first_tile_brush, 0));
            document_.paint(*stroke_end_, pointed_cell(), tile);
            stroke_end_ = pointed_cell();
        }
        if (!erases && !paints) stroke_end_.reset();
    }
    if (controls.pressed != Control::mouse_left) return;
    for (int32_t brush = 0; brush < std::ssize(layout_.palette); ++brush) {
        if (is_in(layout_.palette[brush], pointer_)) brush_ = brush;
    }
    for (const ToolButton& button : layout_.buttons) {
        if (is_in(button.box, pointer_)) obey(button.key);
    }
}

void Editor::press_on_map(Control button, bool is_shifted) {
    const Cell cell = pointed_cell();
    Placement* const thing = document_.thing_at(cell);
    if (button == Control::wheel_up || button == Control::wheel_down) {
        const int32_t step = button == Control::wheel_up ? 1 : -1;
        if (!is_shifted) {
            document_.cycle(cell, step);
        } else if (thing != nullptr && is_ship(kind_of(*thing))) {
            thing->parameter = static_cast<uint8_t>(std::clamp(thing->parameter + step, 0, 255));
        }
    } else if (button == Control::mouse_right && thing != nullptr) {
        document_.remove_thing(cell);
    } else if (button == Control::mouse_left && brush_ < first_tile_brush) {
        const Quota quota = quota_for(draft(), static_cast<Thing>(brush_));
        if (!document_.put(cell, static_cast<Thing>(brush_)))
            message_ = fmt::format("A level has at most {} {}.", quota.most, quota.sort);
    } else if (button == Control::mouse_left && fills_) {
        document_.fill(cell, static_cast<uint8_t>(brush_ - first_tile_brush));
    } else if (button == Control::mouse_left || button == Control::mouse_right) {
        stroke_end_ = cell;
    }
}

void Editor::obey(char key) {
    const Cell cell = pointed_cell();
    switch (key) {
        case 'b': fills_ = false; break;
        case 'f': fills_ = true; break;
        case 'z': message_ = document_.undo() ? "" : "Nothing to undo."; break;
        case 'y': message_ = document_.redo() ? "" : "Nothing to redo."; break;
        case 't': next_tile_set(); break;
        case 'v': zoom_ = (zoom_ + 1) % 3; break;
        case 'e': start_trial(); break;
        case 'h': mode_ = Mode::help; break;
        case leave_key: ask_to_leave(); break;
        case 'q':
            if (draft().cells.contains(cell.x, cell.y)) brush_ = first_tile_brush + draft().cells.at(cell.x, cell.y);
            break;
        case 's':
            name_ = file_.filename().string();
            is_name_fresh_ = true;
            leaves_after_saving_ = false;
            mode_ = Mode::naming;
            break;
        default: break;
    }
}

void Editor::next_tile_set() {
    const std::vector<TileSet> sets = tile_sets_in(pack_);
    if (sets.empty()) return;
    const auto next = std::ranges::find(sets, draft().tile_set.name, &TileSet::name) - sets.begin() + 1;
    const TileSet& tile_set = sets[static_cast<size_t>(next) % sets.size()];
    if (!document_.use(tile_set)) message_ = fmt::format("The tile set {} has too few tiles.", tile_set.name);
}

void Editor::start_trial() {
    const std::vector<Flaw> flaws = find_flaws(draft());
    if (!flaws.empty() && !flaws[0].is_warning) {
        message_ = "It cannot be played: " + flaws[0].cause + ".";
        return;
    }
    level_ = bake(draft());
    trial_.start(level_, {static_cast<uint32_t>(clock_)});
    is_paused_ = false;
    stroke_end_.reset();
    mode_ = Mode::trying;
}

void Editor::tick_trial(const Controls& controls, char typed, Output& output) {
    if (typed == 'p' || controls.pressed == Control::mouse_middle) is_paused_ = !is_paused_;
    if (!is_paused_) trial_.tick(level_, trial_.steer(level_, controls), output.sounds);
    output.music = Play::music(level_);
    if (typed != 'e' && controls.pressed != Control::escape && trial_.standing() == Standing::playing) return;
    camera_ = trial_.state().camera;
    mode_ = Mode::editing;
}

void Editor::type_name(const Controls& controls, char typed) {
    constexpr size_t longest_name = 60;
    if (controls.pressed == Control::escape) mode_ = Mode::editing;
    if (controls.pressed == Control::backspace) {
        std::string_view rest = name_;
        while (!rest.empty() && (rest.back() & 0xC0) == 0x80) rest.remove_suffix(1);  // the tail of a UTF-8 letter
        name_.resize(std::max<size_t>(rest.size(), 1) - 1);
        is_name_fresh_ = false;
    }
    if (std::string_view{"abcdefghijklmnopqrstuvwxyz0123456789-_."}.find(typed) != std::string_view::npos) {
        if (std::exchange(is_name_fresh_, false)) name_.clear();
        if (name_.size() < longest_name) name_ += typed;
    }
    if (!is_enter(controls.pressed) || name_.empty()) return;
    if (extension_of(name_) != ".dat") name_ += ".dat";
    std::error_code ignored;
    if (is_level_list(name_)) {
        message_ = "That name is kept for the list of levels.";
    } else if ((is_file_its_own_ && name_ == file_.filename()) || !exists(file_.parent_path() / name_, ignored)) {
        save();
    } else {
        mode_ = Mode::asking_to_replace;
    }
}

void Editor::answer(const Controls& controls, char typed) {
    if (mode_ == Mode::help) {
        if (controls.pressed != Control::none) mode_ = Mode::editing;
    } else if (controls.pressed == Control::escape) {
        mode_ = Mode::editing;
    } else if (mode_ == Mode::asking_to_replace) {
        if (typed == 'y') save();
        if (typed == 'n') mode_ = Mode::naming;
    } else if (typed == 'd') {
        mode_ = Mode::left;
    } else if (typed == 's') {
        obey('s');
        leaves_after_saving_ = true;
    }
}

void Editor::save() {
    const std::filesystem::path file = file_.parent_path() / name_;
    mode_ = Mode::editing;
    try {
        write_file(file, level_text(draft()));
    } catch (const InputError& error) {
        message_ = "Not saved: " + error.cause();
        return;
    }
    file_ = file;
    is_file_its_own_ = true;
    document_.mark_saved();
    const std::vector<Flaw> flaws = find_flaws(draft());
    message_ = "Saved " + name_ + (flaws.empty() ? "." : ", but " + flaws[0].cause + ".");
    if (leaves_after_saving_) mode_ = Mode::left;
}

}  // namespace fixie::penguins
