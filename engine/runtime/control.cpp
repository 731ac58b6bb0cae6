#include "engine/runtime/control.hpp"

#include <array>

namespace fixie {
namespace {

/// Controls with consecutive numbers. Each name ends in a bar.
struct Run {
    Control first;
    std::string_view names;
};

constexpr auto runs = std::to_array({
    Run{Control::a,
        "A|B|C|D|E|F|G|H|I|J|K|L|M|N|O|P|Q|R|S|T|U|V|W|X|Y|Z|1|2|3|4|5|6|7|8|9|0|"
        "Enter|Escape|Backspace|Tab|Space|-|=|[|]|\\|#|;|'|`|,|.|/|Caps Lock|F1|F2|F3|F4|F5|F6|F7|F8|F9|F10|F11|F12|"
        "Print|Scroll Lock|Pause|Insert|Home|Page Up|Delete|End|Page Down|Right|Left|Down|Up|"
        "Num Lock|Num /|Num *|Num -|Num +|Num Enter|Num 1|Num 2|Num 3|Num 4|Num 5|Num 6|Num 7|Num 8|Num 9|Num 0|"
        "Num .|<|Menu|"},
    Run{Control::mouse_left, "Left Click|Middle Click|Right Click|Mouse 4|Mouse 5|Wheel Up|Wheel Down|"},
    Run{Control::pad_south,
        "Pad A|Pad B|Pad X|Pad Y|Select|Pad Home|Start|L3|R3|L1|R1|Pad Up|Pad Down|Pad Left|Pad Right|L2|R2|"
        "LS Left|LS Right|LS Up|LS Down|RS Left|RS Right|RS Up|RS Down|"},
    Run{Control::left_ctrl, "Left Ctrl|Left Shift|Left Alt|Left Meta|Right Ctrl|Right Shift|Right Alt|Right Meta|"},
});

}  // namespace

std::string_view name_of(Control control) {
    for (const Run& run : runs) {
        Control current = run.first;
        const char* start = run.names.data();
        for (const char& character : run.names) {
            if (character != '|') continue;
            if (current == control) return {start, &character};
            current = current + 1;
            start = &character + 1;
        }
    }
    return {};
}

}  // namespace fixie
