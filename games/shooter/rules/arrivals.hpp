// Things and monsters entering the level: at its start, or when the signal that they wait for is sent.
#pragma once

#include "games/shooter/rules/play.hpp"

namespace fixie::shooter {

/// Makes a record, as yet absent, for each monster among the level's things.
void list_monsters(Play& play);

/// Brings in all whose time has come.
void admit_things(Play& play);

/// Sends the signal of a monster that has just become a wreck, unless others with the same signal are left.
void send_if_last(Play& play, const Monster& monster);

}  // namespace fixie::shooter
