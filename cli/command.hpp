// How a subcommand declares its arguments. CLI11 does the parsing, in command.cpp alone: it is slow to compile.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "engine/gfx/strip.hpp"

namespace CLI {  // NOLINT(readability-identifier-naming): the library's name
class App;
}

namespace fixie::cli {

/// Ends the program with status 2. Any other exception prints its message and ends it with status 1.
struct UsageError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// Names are as in "FILE" for a positional argument, or "-o,--output" for an option.
class Command {
public:
    explicit Command(CLI::App& app) : app_{&app} {}

    void required(const std::string& names, std::string& value, const std::string& help);
    void required(const std::string& names, std::vector<std::string>& values, const std::string& help);
    void option(const std::string& names, std::string& value, const std::string& help);
    /// May be given many times, with one value each.
    void option(const std::string& names, std::vector<std::string>& values, const std::string& help);
    void option(const std::string& names, int32_t& value, int32_t lowest, int32_t highest, const std::string& help);
    /// `parse` throws `UsageError` if the text is not of the `form` shown in the help.
    void option(const std::string& names, const std::string& form, const std::function<void(const std::string&)>& parse,
                const std::string& help);
    void flag(const std::string& names, bool& value, const std::string& help);

    // Options that many commands share.
    /// Counts from 1; `number` is left alone if the option is not given.
    void level(int32_t& number);
    void size(ScreenSize& size);
    void seed(std::optional<uint32_t>& seed);
    /// With `seed`; hand both to `endless_seed`.
    void endless(bool& wanted);
    void json(bool& wanted);

    /// Calls `action` after parsing, if this command was chosen. It fails by throwing.
    template <class Options>
    void run(const std::shared_ptr<Options>& options, void (*action)(const Options&)) {
        on_chosen([options, action] { action(*options); });
    }

private:
    void on_chosen(std::function<void()> action);

    CLI::App* app_;
};

/// The seed of the endless levels that a command is to use, or none if it is to use those of its TARGET.
inline std::optional<uint32_t> endless_seed(bool wanted, std::optional<uint32_t> seed) {
    return wanted ? std::optional{seed.value_or(0)} : std::nullopt;
}

/// Defining one of these at namespace scope, in a file of its name, adds a subcommand.
class Subcommand {
public:
    Subcommand(const char* name, const char* summary, void (*declare)(Command command)) noexcept;
};

std::vector<std::string> subcommand_names();

/// Returns the exit status. Arguments that start with no subcommand's name go to `play`.
int run_command_line(std::vector<std::string> arguments);

}  // namespace fixie::cli
