#include "hosts/cortex-m/console.hpp"
#include "hosts/cortex-m/startup.hpp"

void fixie::cortex_m::run() {
    board::start();
    for (Console& console = Console::open();;) console.step();
}
