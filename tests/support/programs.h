#pragma once

#include <QProcess>

namespace nearside::testing {

/// What another program, such as pdftotext, prints. Throws if it cannot be run or fails.
inline QByteArray outputOf(const QString& program, const QStringList& arguments)
{
    QProcess process;
    process.start(program, arguments);
    if (!process.waitForFinished(-1) || process.exitStatus() != QProcess::NormalExit || process.exitCode() != 0)
        throw std::runtime_error((program + " failed: " + process.readAllStandardError()).toStdString());
    return process.readAllStandardOutput();
}

} // namespace nearside::testing
