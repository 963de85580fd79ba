#include "core/edit/arrange.h"
#include "core/edit/clipboard.h"
#include "core/edit/manipulation.h"
#include "core/edit/pages.h"
#include "core/files/native.h"
#include "tests/tools/driver.h"

using namespace nearside;
using namespace nearside::testing;

/// Hiding a layer changes nothing about what moves, and nothing on it is copied.
class HiddenContentsTest : public QObject {
    Q_OBJECT

    /// A lane that holds two boxes and their connector, one box on a layer of its own. Another box lies far off.
    struct WithLane : Driver {
        WithLane()
            : Driver({makeShape("lane", "container", {0, 0, 400, 200}), makeBox("seen", {20, 60, 120, 60}),
                      labelled(makeBox("note", {220, 60, 120, 60}), "Secret"), makeConnector("link", "seen", "note"),
                      makeBox("far", {900, 500, 120, 60})})
        {
            editor.commit("Layer", editHeader(editor.page(), [](PageHeader& header) {
                              header.name = "Secret page";
                              header.layers.push_back({"notes", "Secret notes"});
                          }));
            select({"note"}).perform(
                [](const Scene& scene, const Selection& selection) { return moveToLayer(scene, selection, "notes"); });
        }

        WithLane& setNotes(bool Layer::* flag, bool value)
        {
            editor.commit("Layer",
                          editHeader(editor.page(), [&](PageHeader& header) { header.layers.back().*flag = value; }));
            return *this;
        }
        WithLane& hideNotes() { return setNotes(&Layer::visible, false); }
    };

private slots:
    void aHiddenBoxMovesWithItsLaneAsAShownOneDoes()
    {
        using Scenario = void (*)(Driver&);
        constexpr auto scenarios = std::to_array<Scenario>({
            [](Driver& driver) { driver.drag({100, 10}, {100, 310}).drag({100, 310}, {400, 910}); },
            [](Driver& driver) { driver.select({"lane"}).toolbox.nudge({1, 0}, true, false); },
            [](Driver& driver) { driver.drag(driver.select({"lane"}).handle(Handle::Role::Rotate), {500, 400}); },
            [](Driver& driver) { driver.select({"lane"}).perform([](const auto&... on) { return turn(on..., 90); }); },
            [](Driver& driver) {
                driver.select({"lane"}).perform([](const auto&... on) { return flip(on..., Way::Across); });
            },
            [](Driver& driver) {
                driver.select({"lane", "far"}).perform([](const auto&... on) {
                    return align(on..., {}, Way::Down, 1);
                });
            },
        });
        for (const Scenario scenario : scenarios) {
            WithLane shown;
            WithLane hidden;
            scenario(shown);
            scenario(hidden.hideNotes());
            QVERIFY(shown.frame("note") != (Frame{220, 60, 120, 60}));
            QCOMPARE(hidden.frame("note"), shown.frame("note"));
            QCOMPARE(differenceFromFresh(hidden.editor.scene()), "");
        }
    }

    void aLockedBoxStaysPut()
    {
        WithLane driver;
        driver.hideNotes().setNotes(&Layer::locked, true).drag({100, 10}, {100, 310});
        QCOMPARE(driver.frame("seen"), (Frame{20, 360, 120, 60}));
        QCOMPARE(driver.frame("note"), (Frame{220, 60, 120, 60}));
    }

    void aGroupsHiddenMemberIsMovedAndResizedWithIt()
    {
        WithLane driver;
        driver.select({"note", "far"}).group();
        QCOMPARE(driver.hideNotes().escape().drag({850, 450}, {1100, 600}).selected(), "far");
        driver.drag({960, 530}, {1060, 630}, ctrlKey);
        QCOMPARE(driver.frame("note"), (Frame{320, 160, 120, 60}));
        driver.drag({1120, 660}, {1240, 660}, ctrlKey);
        QCOMPARE(driver.frame("note").width, 240);
    }

    void aCopyHoldsNothingHidden()
    {
        WithLane driver;
        const Editor& editor = driver.hideNotes().select({"lane"}).editor;
        const Selection contents = withContents(editor.scene(), editor.selection());
        QCOMPARE(namesOf(editor.page(), contents), "lane seen link");
        const Page copy = copyOf(editor.scene(), withAllContents(editor.scene(), editor.selection()));
        QCOMPARE(copy.elements.size(), 3U);
        const std::string bytes = writeNative({{copy}});
        QVERIFY2(bytes.find("Secret") == std::string::npos && bytes.find("note") == std::string::npos, bytes.c_str());

        driver.drag({100, 10}, {100, 310}, altKey);
        QCOMPARE(editor.page().elements.size(), 8U);
        QCOMPARE(driver.frame("note"), (Frame{220, 60, 120, 60}));
    }
};

NEARSIDE_TEST(HiddenContentsTest)
#include "hidden_contents_test.moc"
