#include "tests/window/user.h"

#include "tests/support/sharpness.h"

#include <QApplication>
#include <QSettings>
#include <QTest>

namespace nearside::testing {

User::User()
{
    window_.setWindowState(Qt::WindowNoState);
    window_.resize(1280, 720);
    window_.show();
    window_.activateWindow();
    if (!QTest::qWaitForWindowActive(&window_))
        throw std::runtime_error("the window did not become active");
    // The page's origin goes to the canvas's top left.
    canvas().scrollBy(canvas().view().toScreen()(Point{}) - Point{});
}

User::~User()
{
    editor().settle();
    editor().setSavedState(editor().history().state());
    window_.close();
    QSettings().clear();
}

QPoint User::onScreen(Point at)
{
    const Point place = canvas().view().toScreen()(at);
    return QPointF(place.x, place.y).toPoint();
}

void User::hover(Point at)
{
    const QPoint place = onScreen(at);
    QMouseEvent move(QEvent::MouseMove, place, canvas().viewport()->mapToGlobal(place), Qt::NoButton, {}, {});
    QApplication::sendEvent(canvas().viewport(), &move);
}

User& User::click(Point at, Qt::KeyboardModifiers keys)
{
    ++gestures_;
    hover(at);
    QTest::mouseClick(canvas().viewport(), Qt::LeftButton, keys, onScreen(at));
    return *this;
}

User& User::doubleClick(Point at)
{
    click(at);
    QTest::mouseDClick(canvas().viewport(), Qt::LeftButton, {}, onScreen(at));
    QTest::mouseRelease(canvas().viewport(), Qt::LeftButton, {}, onScreen(at));
    return *this;
}

User& User::drag(Point from, Point to, Qt::KeyboardModifiers keys)
{
    hover(from);
    return drag(*canvas().viewport(), onScreen(from), onScreen(to), keys);
}

User& User::drag(QWidget& widget, QPoint from, QPoint to, Qt::KeyboardModifiers keys)
{
    ++gestures_;
    QTest::mousePress(&widget, Qt::LeftButton, keys, from);
    for (const QPoint place : {(from + to) / 2, to}) {
        QMouseEvent move(QEvent::MouseMove, place, widget.mapToGlobal(place), Qt::NoButton, Qt::LeftButton, keys);
        QApplication::sendEvent(&widget, &move);
    }
    QTest::mouseRelease(&widget, Qt::LeftButton, keys, to);
    return *this;
}

User& User::click(QWidget& widget)
{
    ++gestures_;
    QTest::mouseClick(&widget, Qt::LeftButton);
    return *this;
}

User& User::choose(const QString& command)
{
    ++gestures_;
    const QList<QAction*> actions = window_.actions();
    const auto named = std::ranges::find(actions, command, &QAction::objectName);
    if (named == actions.end())
        throw std::runtime_error("no menu has " + command.toStdString());
    (*named)->trigger();
    return *this;
}

User& User::press(const QString& shortcut)
{
    ++gestures_;
    const QKeyCombination keys = QKeySequence(shortcut)[0];
    QTest::keyClick(window_.windowHandle(), keys.key(), keys.keyboardModifiers());
    return *this;
}

User& User::type(const QString& text)
{
    ++gestures_;
    for (const QChar letter : text)
        QTest::keyClick(window_.windowHandle(), letter.toLatin1());
    return *this;
}

void User::open(const QString& path)
{
    parts().session.openOrCreate(path);
    waitUntilIdle(parts().session);
}

std::vector<Element> User::elements()
{
    std::vector<Element> all;
    for (const Slot slot : editor().page().backToFront())
        all.push_back(editor().scene()[slot]);
    return all;
}

std::vector<Line> User::lines()
{
    std::vector<Line> all;
    for (const Element& element : elements())
        if (const auto* line = element.as<LineBody>())
            all.push_back(line->ends);
    return all;
}

Slot User::labelled(std::string_view text)
{
    for (const Slot slot : editor().page().backToFront())
        if (editor().scene()[slot].text() == text)
            return slot;
    throw std::runtime_error("nothing says " + std::string(text));
}

QImage User::picture()
{
    QImage image = canvas().viewport()->grab().toImage();
    while (!isSharp(canvas(), editor()))
        image = canvas().viewport()->grab().toImage();
    return image;
}

} // namespace nearside::testing
