// Where the player is in the menus, as a plain value, and how commands and the mouse move them.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "engine/audio/sound_event.hpp"
#include "engine/runtime/bindings.hpp"
#include "engine/runtime/controls.hpp"
#include "engine/ui/layout.hpp"
#include "engine/ui/notice.hpp"

namespace fixie {

/// The pages that all games share come first; a game numbers its own from `first_own_page`.
using PageId = uint8_t;
inline constexpr PageId first_own_page = 16;

/// What the player did to a row, for the page's owner to act on.
struct Choice {
    enum class Kind : uint8_t {
        none,
        accept,  // also the end of a story
        step,    // `amount` is -1 or 1
        slide,   // `amount` is the place on the gauge, 0 to 255
        erase,
        back,
    };

    Kind kind = Kind::none;
    uint8_t id = 0;
    int16_t amount = 0;
};

class Menu {
public:
    [[nodiscard]] bool is_open() const { return depth_ > 0; }
    /// Of an open menu.
    [[nodiscard]] PageId page_id() const { return cursor().page; }
    [[nodiscard]] bool is_at_root() const { return depth_ == 1; }

    /// Goes on to a page, from which `back` returns.
    void open(PageId page, int32_t selected = 0);
    /// Makes a page the only one.
    void open_alone(PageId page);
    void back();
    void close() { depth_ = 0; }

    /// For the page's owner to fill in.
    void begin(Page& page) const;
    /// Keeps the cursor on a row that exists and can be seen.
    void settle(const Page& page, const Layout& layout);
    Choice tick(const Page& page, Pack pack, const Controls& controls, SoundEvents& sounds);

    Notice notice;
    uint16_t listening_ticks = 0;   // left for pressing the control that the selected row is to get
    Control taken = Control::none;  // what `News::taken` is about
    Action taken_from = Action::forward;

    friend constexpr bool operator==(const Menu&, const Menu&) = default;
    static constexpr void list_fields(auto& self, auto& visit) {
        visit("notice", self.notice);
        visit("listening_ticks", self.listening_ticks);
        visit("taken", self.taken);
        visit("taken_from", self.taken_from);
        visit("cursors", self.cursors_);
        visit("depth", self.depth_);
        visit("is_sliding", self.is_sliding_);
    }

private:
    struct Cursor {
        PageId page = 0;
        uint8_t selected = 0;
        uint16_t first = 0;  // the first row shown, or the first byte of a story

        friend constexpr bool operator==(const Cursor&, const Cursor&) = default;
        static constexpr void list_fields(auto& self, auto& visit) {
            visit("page", self.page);
            visit("selected", self.selected);
            visit("first", self.first);
        }
    };

    Cursor& cursor() { return cursors_[depth_ - 1U]; }
    [[nodiscard]] const Cursor& cursor() const { return cursors_[depth_ - 1U]; }

    Choice read_story(const Page& page, const Layout& layout, Command command);
    Choice follow_pointer(const Page& page, const Layout& layout, const Controls& controls);
    Choice follow_command(const Page& page, Command command);
    [[nodiscard]] Choice choose(const Page& page, Choice::Kind kind, int32_t amount = 0) const;

    std::array<Cursor, 4> cursors_{};
    uint8_t depth_ = 0;
    bool is_sliding_ = false;  // the mouse has hold of a gauge
};

}  // namespace fixie
