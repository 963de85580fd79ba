#include "app/editor.h"

#include "app/command.h"
#include "ui/session/termination.h"
#include "ui/style/icons.h"
#include "ui/style/preferences.h"
#include "ui/window/main_window.h"

#include <QApplication>

#include <clocale>

namespace nearside {
namespace {

/// While Qt starts, its one fatal message is that it found no display. It would say so in many lines, and abort.
void exitIfFatal(QtMsgType type, const QMessageLogContext& /*context*/, const QString& /*message*/)
{
    if (type != QtFatalMsg)
        return;
    complain("the editor needs a display, and none can be opened; the commands in --help work without one");
    std::_Exit(1);
}

void keepWorkOfAllWindows()
{
    for (QWidget* widget : QApplication::topLevelWidgets())
        if (auto* window = qobject_cast<MainWindow*>(widget); window && window->isVisible())
            window->parts().session.keepWork();
}

} // namespace

int runEditor(const std::vector<std::string>& paths, char* programName)
{
    int count = 1;
    const QtMessageHandler usualHandler = qInstallMessageHandler(exitIfFatal);
    const QApplication application(count, &programName);
    qInstallMessageHandler(usualHandler);
    std::setlocale(LC_NUMERIC, "C");

    QApplication::setOrganizationName("nearside");
    QApplication::setApplicationName("nearside");
    QApplication::setApplicationVersion(NEARSIDE_VERSION);
    QApplication::setDesktopFileName("nearside");
    QApplication::setWindowIcon(applicationIcon());
    applyPreferences();
    beforeTermination(keepWorkOfAllWindows);

    MainWindow::start({paths.begin(), paths.end()});
    return QApplication::exec();
}

} // namespace nearside
