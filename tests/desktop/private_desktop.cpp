#include "tests/desktop/private_desktop.h"

#include "tests/support/paths.h"

#include <QCoreApplication>

#include <cstring>

namespace nearside::testing {
namespace {

/// Both servers say where they listen, once they do.
QString startServer(QProcess& server, const QString& program, const QStringList& arguments)
{
    server.start(program, arguments);
    while (!server.canReadLine())
        if (!server.waitForReadyRead(patience))
            throw std::runtime_error((program + " did not start: " + server.readAllStandardError()).toStdString());
    return server.readLine().trimmed();
}

} // namespace

PrivateDesktop::PrivateDesktop() : environment_(QProcessEnvironment::systemEnvironment())
{
    const QString display =
        ':' + startServer(server_, "Xvfb", {"-displayfd", "1", "-screen", "0", "1500x950x24", "-nolisten", "tcp"});
    // The usual configuration would start the services that are installed, such as a real portal.
    writeTo(path("bus.conf"), "<busconfig><listen>unix:dir=" + home_.path().toStdString() +
                                  "</listen><policy context='default'><allow send_destination='*'/>"
                                  "<allow receive_sender='*'/><allow own='*'/></policy></busconfig>");
    busAddress_ = startServer(bus_, "dbus-daemon", {"--config-file", path("bus.conf"), "--print-address"});
    display_ = xcb_connect(qPrintable(display), nullptr);
    if (xcb_connection_has_error(display_) != 0)
        throw std::runtime_error("the display cannot be opened");

    for (const QString& name : environment_.keys())
        if (name.startsWith("QT_") || name.startsWith("XDG_") || name.contains("SESSION") || name.startsWith("AT_SPI"))
            environment_.remove(name);
    for (const char* name : {"XDG_CONFIG_HOME", "XDG_STATE_HOME", "XDG_RUNTIME_DIR"})
        environment_.insert(name, home_.path());
    environment_.insert("DISPLAY", display);
    environment_.insert("DBUS_SESSION_BUS_ADDRESS", busAddress_);
    environment_.insert("QT_QPA_PLATFORM", "xcb");
    environment_.insert("LSAN_OPTIONS", "detect_leaks=0"); // The desktop's libraries keep much until the process ends.
}

PrivateDesktop::~PrivateDesktop()
{
    editor_.close();
    xcb_disconnect(display_);
    for (QProcess* server : {&bus_, &server_}) {
        server->terminate(); // So that it removes its socket.
        server->waitForFinished();
    }
}

xcb_window_t PrivateDesktop::root() const
{
    return xcb_setup_roots_iterator(xcb_get_setup(display_)).data->root;
}

QProcess& PrivateDesktop::startEditor(const QStringList& arguments)
{
    editor_.close();
    editor_.setProcessEnvironment(environment_);
    editor_.start(QCoreApplication::applicationDirPath() + "/nearside", arguments);
    return editor_;
}

bool PrivateDesktop::press(const QString& title, const QStringList& keys) const
{
    const auto xdotool = [this](const QStringList& arguments) {
        QProcess process;
        process.setProcessEnvironment(environment_);
        process.start("xdotool", arguments);
        return process.waitForFinished(patience) && process.exitCode() == 0;
    };
    // In one run, the keys would be sent to that window as events that Qt can tell from real ones.
    return xdotool({"search", "--onlyvisible", "--name", title, "windowfocus", "--sync"}) &&
           xdotool(QStringList{"key"} + keys);
}

QColor PrivateDesktop::colorAt(QPoint point) const
{
    const auto request =
        xcb_get_image(display_, XCB_IMAGE_FORMAT_Z_PIXMAP, root(), static_cast<std::int16_t>(point.x()),
                      static_cast<std::int16_t>(point.y()), 1, 1, ~0U);
    const auto image = owned(xcb_get_image_reply(display_, request, nullptr));
    QRgb pixel = 0;
    if (image)
        std::memcpy(&pixel, xcb_get_image_data(image.get()), sizeof pixel);
    return pixel;
}

} // namespace nearside::testing
