#pragma once

#include "tests/support/test.h"
#include "ui/solid/solid_pane.h"
#include "ui/solid/solid_view.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QLabel>

namespace nearside::testing {

/// A solid pane on the screen, worked as a user would, and what it has signalled.
struct PaneDriver {
    PaneDriver()
    {
        QObject::connect(&pane, &SolidPane::placeRequested,
                         [this](const Element& element) { placed.push_back(element); });
        QObject::connect(&pane, &SolidPane::solidEdited, [this](const SolidBody& solid, bool finished) {
            edits.emplace_back(solid, finished);
            pane.follow(&solid);
        });
        pane.resize(290, 480);
        pane.show();
    }

    template <class Widget = QWidget>
    Widget* find(const QString& name)
    {
        auto* widget = pane.findChild<Widget*>(name);
        return widget ? widget : throw std::runtime_error("no widget " + name.toStdString());
    }

    SolidView* view() { return find<SolidView>("solidView"); }
    SolidBody shown() { return view()->shownSolid(); }
    std::string text(const QString& label) { return find<QLabel>(label)->text().toStdString(); }

    void click(const QString& button)
    {
        QCoreApplication::processEvents();
        QWidget* widget = find(button);
        QTest::mouseClick(widget, Qt::LeftButton, {}, {8, widget->height() / 2});
    }

    /// Picks a list's entry by typing the start of it.
    void choose(const QString& list, const QString& entry) { QTest::keyClicks(find<QComboBox>(list), entry); }

    void type(const QString& field, const QString& text)
    {
        QTest::keyClick(find(field), Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(find(field), text);
        QTest::keyClick(find(field), Qt::Key_Return);
    }

    /// Presses in the middle of the view and moves, in two steps, without letting go.
    void pull(QPoint by)
    {
        QTest::mousePress(view(), Qt::LeftButton);
        QTest::mouseMove(view(), view()->rect().center() + by / 2);
        QTest::mouseMove(view(), view()->rect().center() + by);
    }
    void release() { QTest::mouseRelease(view(), Qt::LeftButton); }

    SolidBody place()
    {
        click("placeSolid");
        return *placed.at(placed.size() - 1).as<SolidBody>();
    }

    std::vector<Element> placed;
    std::vector<std::pair<SolidBody, bool>> edits;
    SolidPane pane;
};

} // namespace nearside::testing
