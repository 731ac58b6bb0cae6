// Runs a program of the cortex-m0 build on QEMU's micro:bit.
#pragma once

#include <gtest/gtest.h>

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "authoring/baker/asset.hpp"

namespace fixie::emulator {

/// The values that a program reported, by name and in order.
using Reports = std::map<std::string, std::vector<uint32_t>>;

/// Throws if the program faults or hangs. With FIXIE_SAMPLES set, it also appends a profile to the file of that name.
Reports run(std::string_view program, Bytes pack = {});

/// The pack that shooter.elf holds.
Pack tiny_pack();

/// Its levels, of which there is at least one.
std::vector<Asset> our_levels();

/// That pack with other levels, and with a script.
Blob tiny_pack_with(const std::vector<Blob>& levels, const Blob& script = {});

/// Says where the hashes first differ, if they do.
::testing::AssertionResult agree(const std::vector<uint32_t>& emulated, const std::vector<uint32_t>& desktop);

/// Prints a line for the table that `./test cortex-m0` ends with.
void print_figure(std::string_view what, const std::vector<uint32_t>& values);

uint32_t mean(const std::vector<uint32_t>& values);

}  // namespace fixie::emulator
