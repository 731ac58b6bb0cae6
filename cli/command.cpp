#include "cli/command.hpp"

#include <fmt/core.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <charconv>
#include <cstdio>
#include <limits>
#include <map>
#include <sstream>

#include "authoring/common/words.hpp"
#include "cli/arguments.hpp"
#include "engine/profile.hpp"

namespace fixie::cli {
namespace {

constexpr ScreenSize smallest_screen{60, 32};

struct Declaration {
    const char* summary;
    void (*declare)(Command command);
};

std::map<std::string, Declaration>& subcommands() {
    static std::map<std::string, Declaration> by_name;
    return by_name;
}

/// Decimal only: CLI11 would read 010 as octal.
int64_t parse_number(const std::string& what, const std::string& text, int64_t lowest, int64_t highest) {
    int64_t number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc{} || end != text.data() + text.size() || number < lowest || number > highest) {
        throw UsageError{fmt::format("{} must be a whole number from {} to {}, not '{}'", what, lowest, highest, text)};
    }
    return number;
}

ScreenSize parse_size(const std::string& text) {
    const size_t cross = text.find_first_of("xX");
    if (cross == std::string::npos) throw UsageError{fmt::format("--size must be like 1280x720, not '{}'", text)};
    return {static_cast<int32_t>(
                parse_number("--size: the width", text.substr(0, cross), smallest_screen.width, profile.screen_width)),
            static_cast<int32_t>(parse_number("--size: the height", text.substr(cross + 1), smallest_screen.height,
                                              profile.screen_height))};
}

/// `help [COMMAND]` is `[COMMAND] --help`, and arguments that start with none of `first_words` go to `play`.
void spell_out(std::vector<std::string>& arguments, const std::vector<std::string>& first_words) {
    if (!arguments.empty() && arguments.front() == "help") {
        std::erase(arguments, "help");
        arguments.emplace_back("--help");
    }
    if (!arguments.empty() && std::ranges::count(first_words, arguments.front()) > 0) return;
    if (!arguments.empty() && !arguments.front().starts_with('-')) refuse_unknown_word(arguments.front());
    arguments.insert(arguments.begin(), "play");
}

/// Messages quote file names and contents, which must not reach the terminal as control codes.
void print_error(const std::string& message) {
    std::istringstream lines{message};
    for (std::string line; std::getline(lines, line);) fmt::print(stderr, "{}\n", printable(line));
}

}  // namespace

// NOLINTBEGIN(clang-analyzer-cplusplus.NewDeleteLeaks): it loses track of the functions that CLI11 copies
void Command::required(const std::string& names, std::string& value, const std::string& help) {
    app_->add_option(names, value, help)->required();
}

void Command::required(const std::string& names, std::vector<std::string>& values, const std::string& help) {
    app_->add_option(names, values, help)->required();
}

void Command::option(const std::string& names, std::string& value, const std::string& help) {
    app_->add_option(names, value, help);
}

void Command::option(const std::string& names, std::vector<std::string>& values, const std::string& help) {
    app_->add_option(names, values, help)->allow_extra_args(false);
}

void Command::option(const std::string& names, int32_t& value, int32_t lowest, int32_t highest,
                     const std::string& help) {
    const auto parse = [names, lowest, highest, &value](const std::string& text) {
        value = static_cast<int32_t>(parse_number(names, text, lowest, highest));
    };
    option(names, "N", parse, help);
}

void Command::option(const std::string& names, const std::string& form,
                     const std::function<void(const std::string&)>& parse, const std::string& help) {
    app_->add_option_function<std::string>(names, parse, help)->type_name(form);
}

void Command::flag(const std::string& names, bool& value, const std::string& help) {
    app_->add_flag(names, value, help);
}

void Command::level(int32_t& number) { option("--level", number, 1, 255, "Which level, counting from 1"); }

void Command::size(ScreenSize& size) {
    option("--size", "WxH", [&size](const std::string& text) { size = parse_size(text); }, "Size in pixels");
}

void Command::seed(std::optional<uint32_t>& seed) {
    const auto parse = [&seed](const std::string& text) {
        seed = static_cast<uint32_t>(parse_number("--seed", text, 0, std::numeric_limits<uint32_t>::max()));
    };
    option("--seed", "N", parse, "Seed of the random numbers");
}

void Command::endless(bool& wanted) {
    flag("--endless", wanted, "Use levels generated from --seed; --level says how far in");
}

void Command::json(bool& wanted) { flag("--json", wanted, "Print the result as JSON"); }

// NOLINTEND(clang-analyzer-cplusplus.NewDeleteLeaks)

void Command::on_chosen(std::function<void()> action) { app_->callback(std::move(action)); }

Subcommand::Subcommand(const char* name, const char* summary, void (*declare)(Command command)) noexcept {
    subcommands()[name] = {summary, declare};
}

std::vector<std::string> subcommand_names() {
    std::vector<std::string> names;
    for (const auto& [name, subcommand] : subcommands()) names.push_back(name);
    return names;
}

int run_command_line(std::vector<std::string> arguments) {
    CLI::App app{"Fixie: whole numbers, no heap, any screen.\nWith no command, `fixie [TARGET]` is `fixie play`.",
                 "fixie"};
    app.set_version_flag("--version", "fixie " FIXIE_VERSION);
    app.require_subcommand(1);
    std::vector<std::string> first_words{"-h", "--help", "--version"};
    for (const auto& [name, subcommand] : subcommands()) {
        subcommand.declare(Command{*app.add_subcommand(name, subcommand.summary)});
        first_words.push_back(name);
    }

    try {
        spell_out(arguments, first_words);
        std::ranges::reverse(arguments);  // as CLI11 wants them
        app.parse(arguments);
        return 0;
    } catch (const CLI::Success& request) {
        return app.exit(request);
    } catch (const CLI::ParseError& error) {
        print_error(fmt::format("fixie: {}\nTry --help.", error.what()));
        return 2;
    } catch (const UsageError& error) {
        print_error(fmt::format("fixie: {}", error.what()));
        return 2;
    } catch (const std::exception& error) {
        print_error(error.what());
        return 1;
    }
}

}  // namespace fixie::cli
