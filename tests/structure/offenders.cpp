// Each of these breaks one rule of freestanding code, to show that the check notices.
#include <cstdint>
#include <cstdio>
#include <string_view>
#include <typeinfo>

namespace fixie::offenders {

struct Shape {};

// NOLINTBEGIN(misc-use-internal-linkage): nothing calls them, yet they must be compiled
int32_t* use_the_heap() { return new int32_t{1}; }

int32_t use_floating_point(int32_t value) { return static_cast<int32_t>(value * 1.1); }

std::string_view use_a_member_that_throws(std::string_view text) { return text.substr(3); }

const std::type_info& use_rtti() { return typeid(Shape); }

int call_the_system() { return std::puts("hello"); }

int32_t use_a_mutable_global() {
    static int32_t calls = 0;
    return ++calls;
}
// NOLINTEND(misc-use-internal-linkage)

}  // namespace fixie::offenders
