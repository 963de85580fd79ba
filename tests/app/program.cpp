#include "tests/app/program.h"

#include "tests/support/paths.h"

#include <QCoreApplication>
#include <QProcess>

namespace nearside::testing {

void Workspace::write(const QString& name, std::string_view bytes) const
{
    writeTo(path(name), bytes);
}

std::string Workspace::read(const QString& name) const
{
    return contentsOf(path(name));
}

Outcome Workspace::nearside(const QStringList& arguments, std::string_view input) const
{
    return run(QCoreApplication::applicationDirPath() + "/nearside", arguments, input);
}

Outcome Workspace::run(const QString& program, const QStringList& arguments, std::string_view input) const
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const QString& name : environment.keys())
        if (name.endsWith("DISPLAY") || name == "QT_QPA_PLATFORM" || name == "XDG_RUNTIME_DIR" ||
            name.startsWith("GIT_"))
            environment.remove(name);
    environment.insert("PATH", QCoreApplication::applicationDirPath() + ':' + environment.value("PATH"));
    environment.insert("GIT_CONFIG_GLOBAL", "/dev/null");
    environment.insert("GIT_CONFIG_NOSYSTEM", "1");

    QProcess process;
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(folder_.path());
    process.start(program, arguments);
    process.write(QByteArrayView(input).toByteArray());
    process.closeWriteChannel();
    constexpr int patience = 300'000; // Milliseconds.
    const bool exited = process.waitForFinished(patience) && process.exitStatus() == QProcess::NormalExit;
    return {exited ? process.exitCode() : -1, process.readAllStandardOutput().toStdString(),
            process.readAllStandardError().toStdString()};
}

} // namespace nearside::testing
