#include <gmock/gmock.h>
#include <sys/resource.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>

#include "authoring/common/files.hpp"
#include "authoring/common/input_error.hpp"
#include "engine/runtime/save.hpp"
#include "games/shooter/game/game.hpp"
#include "hosts/common/file_storage.hpp"
#include "hosts/common/settings_file.hpp"
#include "hosts/common/user_folders.hpp"

namespace fixie {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;
using testing::HasSubstr;

std::string error_in(std::string_view text) {
    try {
        parse_preferences(text, "s.toml");
        return "";
    } catch (const InputError& error) {
        return error.what();
    }
}

TEST(Preferences, EveryOptionAndControlComesBackAsItWasWritten) {
    for (int32_t number = 1; number < 256; ++number) {
        const Control control = Control::none + number;
        if (name_of(control).empty() || is_reserved(control)) continue;
        Preferences preferences;
        preferences.bindings.bind(Action::jump, control);
        preferences.settings.set(static_cast<Option>(number % option_count), number % 2 * number);
        EXPECT_TRUE(parse_preferences(format_preferences(preferences), "") == preferences) << name_of(control);
        EXPECT_TRUE(parse_preferences(update_preferences(format_preferences({}), {}, preferences), "") == preferences);
    }
}

TEST(Preferences, MayBeWrittenAsPeopleWriteThem) {
    const Preferences preferences =
        parse_preferences("\xEF\xBB\xBF[keys] \r\n\r\njump = 'e'\r\n[comfort]\r\nshake=0 # ugh", "");
    Preferences expected;
    expected.settings.set(Option::shake, 0);
    expected.bindings.clear(Action::jump, Device::keys_and_mouse);
    expected.bindings.bind(Action::jump, Control::e);
    EXPECT_TRUE(preferences == expected);
}

TEST(Preferences, AMistakeIsNamedWithItsLine) {
    EXPECT_THAT(error_in("[comfort]\nbobing = 1"), testing::AllOf(HasSubstr("s.toml:2:"), HasSubstr("'bobbing'")));
    EXPECT_THAT(error_in("[comfort]\n\nfield_of_view = 500"), testing::AllOf(HasSubstr(":3:"), HasSubstr("120")));
    EXPECT_THAT(error_in("[keys]\njump = ['Spase']"), HasSubstr("did you mean 'Space'"));
    EXPECT_THAT(error_in("[keys]\njump = 'Q'\nfire = 'q'"), HasSubstr(":3: 'q' is already bound to 'jump'"));
    EXPECT_THAT(error_in("[keys]\njump = 'L2'"), HasSubstr("belongs under [pad]"));
    EXPECT_THAT(error_in("[keys]\njump = 'Escape'"), HasSubstr("cannot be bound"));
    EXPECT_THAT(error_in("[sounds]"), HasSubstr("'sound'"));
}

TEST(Preferences, AShortNameOrNicknameLeadsToTheRightOne) {
    EXPECT_THAT(error_in("[pad]\nfire = 'B'"), HasSubstr("did you mean 'Pad B'"));
    EXPECT_THAT(error_in("[pad]\nfire = 'RT'"), HasSubstr("did you mean 'R2'"));
    EXPECT_THAT(error_in("[pad]\nfire = 'Q'"), HasSubstr("belongs under [keys]"));
    EXPECT_THAT(error_in("[keys]\nfire = 'Mouse1'"), HasSubstr("did you mean 'Left Click'"));
    EXPECT_THAT(error_in("[keys]\nfire = 'mouse 2'"), HasSubstr("did you mean 'Right Click'"));
    EXPECT_THAT(error_in("[keys]\nfire = 'Shift'"), HasSubstr("did you mean 'Left Shift'"));
}

TEST(Preferences, AChangeLeavesTheRestOfTheFileAsItWas) {
    Preferences after;
    after.settings.set(Option::shake, 30);
    after.settings.set(Option::flash, 20);
    after.settings.set(Option::music_volume, 0);
    after.bindings.bind(Action::jump, Control::q);
    EXPECT_EQ(
        update_preferences("# Mine\n[comfort]\nshake=100 # ugh\n[keys]\njump = [\n  '#', # odd\n]  # hop", {}, after),
        "# Mine\n[comfort]\nflash = 20\nshake= 30 # ugh\n[keys]\njump = [\"Space\", \"Q\"]  # hop\n"
        "\n[sound]\nmusic_volume = 0\n");
    EXPECT_TRUE(parse_preferences(update_preferences("comfort = { shake = 100 }", {}, after), "") == after);
}

TEST(UserFolders, FollowTheXdgRules) {
    setenv("HOME", "/home/x", 1);
    setenv("XDG_CONFIG_HOME", "/conf", 1);
    setenv("XDG_DATA_HOME", "relative", 1);
    EXPECT_EQ(settings_path(), "/conf/fixie/settings.toml");
    EXPECT_EQ(saves_folder(), "/home/x/.local/share/fixie/saves");
    unsetenv("HOME");
    EXPECT_EQ(saves_folder(), "");
}

class UserFiles : public testing::Test {
protected:
    void TearDown() override { fs::remove_all(folder); }

    /// A save of some kilobytes, known by its sequence number.
    Written save(uint32_t sequence, Verdict old = Verdict::good) {
        return write_save(storage, Slot::quick, old, stamp, {.sequence = sequence}, std::array<uint8_t, 9000>{});
    }
    [[noreturn]] void save_with_room_for(rlim_t bytes) {
        const rlimit no_core{0, 0};
        const rlimit limit{bytes, bytes};
        setrlimit(RLIMIT_CORE, &no_core);
        setrlimit(RLIMIT_FSIZE, &limit);
        _exit(save(2) == Written::failed && reports.size() == 1 ? 0 : 1);
    }
    void expect_the_first_save() {
        const OpenedSave found = open_save(storage, Slot::quick, stamp);
        EXPECT_EQ(found.verdict, Verdict::good);
        EXPECT_EQ(found.label.sequence, 1U);
    }

    static constexpr Stamp stamp = save_stamp(shooter::game_tag, 1);
    fs::path folder = fs::path{testing::TempDir()} / ("fixie é " + std::to_string(getpid()));
    fs::path settings = folder / "settings.toml";
    std::vector<std::string> reports;
    Report report = [this](const std::string& line) { reports.push_back(line); };
    FileStorage storage{folder, report};
};

TEST_F(UserFiles, AProcessKilledInTheMiddleOfAWriteLeavesTheOldSaveWhole) {
    save(1);
    for (const rlim_t bytes : {0U, 1U, 4096U, 9020U}) {
        EXPECT_EXIT(save_with_room_for(bytes), testing::KilledBySignal(SIGXFSZ), "");
        expect_the_first_save();
    }
}

TEST_F(UserFiles, ADiskThatFillsIsReportedAndLeavesTheOldSaveWhole) {
    save(1);
    for (const rlim_t bytes : {0U, 1U, 4096U, 9020U}) {
        EXPECT_EXIT((std::signal(SIGXFSZ, SIG_IGN), save_with_room_for(bytes)), testing::ExitedWithCode(0), "");
        expect_the_first_save();
        EXPECT_EQ(files_in(folder).size(), 1U);
    }
}

TEST_F(UserFiles, EveryUnusableSaveIsKeptUnderANameOfItsOwn) {
    save(1);
    for (const std::string_view junk : {"first", "second"}) {
        write_file(folder / "shooter/quick.save", junk);
        EXPECT_EQ(save(1, open_save(storage, Slot::quick, stamp).verdict), Written::done_after_setting_aside);
    }
    expect_the_first_save();
    EXPECT_EQ(as_text(read_file(folder / "shooter/quick.kept-1.save")), "first");
    EXPECT_EQ(as_text(read_file(folder / "shooter/quick.kept-2.save")), "second");
    EXPECT_THAT(reports, ElementsAre(HasSubstr("quick.kept-1.save"), HasSubstr("quick.kept-2.save")));
}

TEST_F(UserFiles, AnEditedLevelQuietlyKeepsOnlyItsLatestOutdatedSave) {
    storage.expect_edited_levels();
    const auto save_over = [&](Verdict old) {
        const Stamp current = save_stamp(shooter::game_tag, shooter::Game::info.rules_version);
        return write_save(storage, Slot::automatic, old, current, {}, std::array<uint8_t, 9000>{});
    };
    save_over(Verdict::absent);
    for (int32_t edit = 0; edit < 3; ++edit) EXPECT_NE(save_over(Verdict::other_level), Written::failed);
    EXPECT_EQ(files_in(folder).size(), 2U);
    EXPECT_TRUE(reports.empty());

    write_file(folder / "shooter/auto.save", "junk");
    save_over(Verdict::damaged);
    EXPECT_THAT(reports, ElementsAre(HasSubstr("auto.kept-1.save")));
}

TEST_F(UserFiles, ABadSettingsFileIsReportedAndNeverWrittenOver) {
    fs::create_directories(folder);
    write_file(settings, "[comfort]\nshake = ");
    SettingsFile file{settings, report};
    EXPECT_THAT(file.mistake(), testing::StartsWith("settings.toml:2: "));
    file.preferences.settings.set(Option::flash, 0);
    EXPECT_FALSE(file.store());
    EXPECT_EQ(as_text(read_file(settings)), "[comfort]\nshake = ");
    EXPECT_THAT(reports, ElementsAre(HasSubstr("settings.toml:2:"), HasSubstr("not saved")));
}

TEST_F(UserFiles, AnEditMadeWhileTheGameRunsIsKept) {
    SettingsFile file{settings, report};
    EXPECT_TRUE(file.store());
    write_file(settings, "[comfort]\nshake = 10\n");
    file.preferences.settings.set(Option::flash, 0);
    EXPECT_TRUE(file.store());
    const Settings next = SettingsFile{settings, report}.preferences.settings;
    EXPECT_EQ(next[Option::shake], 10);
    EXPECT_EQ(next[Option::flash], 0);
}

}  // namespace
}  // namespace fixie
