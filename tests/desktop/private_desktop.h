#pragma once

#include <QColor>
#include <QProcess>
#include <QTemporaryDir>

#include <xcb/xcb.h>

#include <memory>

namespace nearside::testing {

/// How many milliseconds a test waits for another program before it fails.
inline constexpr int patience = 120'000;

/// Takes over a reply or an event of libxcb's.
template <class Reply>
auto owned(Reply* reply)
{
    return std::unique_ptr<Reply, void (*)(void*)>(reply, std::free);
}

/// An X display and a session bus that nothing else uses, with the real editor on them.
class PrivateDesktop {
public:
    PrivateDesktop();
    ~PrivateDesktop();

    [[nodiscard]] const QString& busAddress() const { return busAddress_; }
    /// The test's own connection to the display.
    [[nodiscard]] xcb_connection_t* display() const { return display_; }
    [[nodiscard]] xcb_window_t root() const;
    [[nodiscard]] QString path(const QString& name) const { return home_.filePath(name); }

    /// Ends any editor that is running.
    QProcess& startEditor(const QStringList& arguments = {});
    /// Presses keys, in xdotool's spelling, in the window with that in its title. False if there is none yet.
    bool press(const QString& title, const QStringList& keys) const;
    [[nodiscard]] QColor colorAt(QPoint point) const;

private:
    QTemporaryDir home_;
    QProcess server_;
    QProcess bus_;
    QProcess editor_;
    QString busAddress_;
    QProcessEnvironment environment_;
    xcb_connection_t* display_ = nullptr;
};

} // namespace nearside::testing
