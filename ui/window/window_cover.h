#pragma once

#include <QWidget>

class QMainWindow;

namespace nearside {

/// Lies over all of a window between its menu bar and its status bar, which leaves the layout beneath as it is.
class WindowCover : public QWidget {
    Q_OBJECT

public:
    explicit WindowCover(QMainWindow& window);

    /// Names a part of the window that must be seen when it appears.
    void yieldTo(QWidget& part) { part.installEventFilter(this); }

signals:
    /// Esc was pressed, a command gave the keyboard to something beneath, or something there must be seen.
    void inTheWay();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    /// Tab goes round within the cover.
    bool focusNextPrevChild(bool next) override;

private:
    void fitWindow();

    QMainWindow& window_;
};

} // namespace nearside
