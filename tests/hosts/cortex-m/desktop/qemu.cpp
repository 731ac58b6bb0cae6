#include "tests/hosts/cortex-m/desktop/qemu.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <numeric>
#include <stdexcept>

#include "authoring/baker/pack_writer.hpp"
#include "authoring/common/files.hpp"
#include "tests/hosts/cortex-m/agreement.hpp"

namespace fixie::emulator {
namespace {

constexpr std::string_view build_folder = "build/cortex-m0";

Reports read_reports(const std::string& file) {
    Reports reports;
    std::ifstream lines{file};
    std::string name;
    for (uint32_t value = 0; lines >> name >> std::hex >> value;) reports[name].push_back(value);
    return reports;
}

}  // namespace

Reports run(std::string_view program, Bytes pack) {
    if (pack.size() > pack_room) throw std::runtime_error{fmt::format("a pack of {} bytes does not fit", pack.size())};
    const std::string pack_file = fmt::format("{}/{}.loaded", build_folder, getpid());
    const std::string report_file = fmt::format("{}/{}.reports", build_folder, getpid());
    const char* const samples_file = std::getenv("FIXIE_SAMPLES");
    write_file(pack_file, pack.empty() ? tiny_pack().bytes() : pack);

    const std::string command = fmt::format(
        "timeout 300 qemu-system-arm -M microbit -display none -monitor none -serial none -icount shift=0 "
        "-chardev file,id=reports,path={} -semihosting-config enable=on,chardev=reports,arg={} "
        "-device loader,force-raw=on,addr={},file={} -kernel {}/{}.elf",
        report_file, samples_file != nullptr ? "profile" : "test", pack_address, pack_file, build_folder, program);
    const int status = std::system(command.c_str());
    Reports reports = read_reports(report_file);
    std::filesystem::remove(pack_file);
    std::filesystem::remove(report_file);
    if (status != 0) throw std::runtime_error{"failed: " + command};

    if (samples_file != nullptr) {
        std::ofstream samples{samples_file, std::ios::app};
        for (const uint32_t address : reports["sample"]) samples << std::hex << address << '\n';
    }
    return reports;
}

Pack tiny_pack() {
    static const Blob bytes = read_file(fmt::format("{}/tiny.pack", build_folder));
    return Pack{bytes};
}

std::vector<Asset> our_levels() {
    std::vector<Asset> levels = assets_of(tiny_pack());
    std::erase_if(levels, [](const Asset& asset) { return asset.kind != AssetKind::level; });
    if (levels.empty()) throw std::runtime_error{"the tiny pack has no levels"};
    return levels;
}

Blob tiny_pack_with(const std::vector<Blob>& levels, const Blob& script) {
    std::vector<Asset> assets = assets_of(tiny_pack());
    std::erase_if(assets, [](const Asset& asset) { return asset.kind == AssetKind::level; });
    for (const Blob& level : levels)
        assets.push_back({AssetKind::level, fmt::format("shooter/{}", assets.size()), level});
    assets.push_back({AssetKind::text, std::string{script_name}, script});
    return write_pack(assets);
}

::testing::AssertionResult agree(const std::vector<uint32_t>& emulated, const std::vector<uint32_t>& desktop) {
    if (emulated == desktop) return ::testing::AssertionSuccess();
    const auto same = std::ranges::mismatch(emulated, desktop).in1 - emulated.begin();
    return ::testing::AssertionFailure() << "only the first " << same << " of " << desktop.size() << " hashes agree";
}

uint32_t mean(const std::vector<uint32_t>& values) {
    if (values.empty()) throw std::runtime_error{"nothing was measured"};
    return static_cast<uint32_t>(std::reduce(values.begin(), values.end(), uint64_t{0}) / values.size());
}

void print_figure(std::string_view what, const std::vector<uint32_t>& values) {
    const uint32_t average = mean(values);
    fmt::print("Measured: {:<58} mean {:>7}, most {:>7}, of {}\n", what, average, std::ranges::max(values),
               values.size());
}

}  // namespace fixie::emulator
