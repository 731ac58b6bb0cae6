#include "games/shooter/rules/enemies.hpp"

namespace fixie::shooter {

int32_t phase_of(const Monster& monster) {
    if (!is_boss(monster.kind)) return 0;
    const int32_t full = rules_of(monster).health;
    if (monster.health * 3 > full * 2) return 0;
    return monster.health * 3 > full ? 1 : 2;
}

const Tactic& tactic_of(const Monster& monster) {
    const int32_t phase = phase_of(monster);
    if (phase == 0) return rules_of(monster).tactic;
    const int32_t boss = static_cast<int32_t>(monster.kind) - static_cast<int32_t>(ThingKind::loader);
    return later_phases[static_cast<size_t>(boss * 2 + phase - 1)];
}

}  // namespace fixie::shooter
