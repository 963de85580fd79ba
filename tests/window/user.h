#pragma once

#include "tests/support/waiting.h"
#include "ui/window/main_window.h"

#include <QTemporaryDir>

namespace nearside::testing {

/// Someone at a real window of 1280 × 720. Points are on the page, and keys go wherever the focus is.
class User {
public:
    User();
    ~User();

    [[nodiscard]] MainWindow& window() { return window_; }
    [[nodiscard]] WindowParts& parts() { return window_.parts(); }
    [[nodiscard]] Editor& editor() { return parts().editor; }
    [[nodiscard]] Canvas& canvas() { return parts().canvas; }
    [[nodiscard]] QString path(const QString& name) const { return folder_.filePath(name); }

    template <class Part = QWidget>
    [[nodiscard]] Part& part(const QString& name)
    {
        Part* found = window_.findChild<Part*>(name);
        if (!found)
            throw std::runtime_error("the window has no " + name.toStdString());
        return *found;
    }

    /// Each of these is one gesture.
    User& click(Point at, Qt::KeyboardModifiers keys = {});
    User& doubleClick(Point at);
    User& drag(Point from, Point to, Qt::KeyboardModifiers keys = {});
    User& drag(QWidget& widget, QPoint from, QPoint to, Qt::KeyboardModifiers keys = {});
    User& click(QWidget& widget);
    User& choose(const QString& command);
    User& press(const QString& shortcut);
    User& type(const QString& text);
    [[nodiscard]] int gestures() const { return gestures_; }

    void hover(Point at);
    /// Opens a file by name, or starts it, as the command line does.
    void open(const QString& path);

    /// From back to front.
    [[nodiscard]] std::vector<Element> elements();
    [[nodiscard]] std::vector<Line> lines();
    /// Throws unless an element has that text.
    [[nodiscard]] Slot labelled(std::string_view text);
    [[nodiscard]] Point centreOf(std::string_view text) { return editor().scene().box(labelled(text)).centre(); }
    [[nodiscard]] QPoint onScreen(Point at);
    /// The canvas, once it has stopped sharpening.
    [[nodiscard]] QImage picture();

private:
    QTemporaryDir folder_;
    MainWindow window_;
    int gestures_ = 0;
};

} // namespace nearside::testing
