#pragma once

#include <QStringList>
#include <QTemporaryDir>

#include <string>

namespace nearside::testing {

/// How a run of a program ended.
struct Outcome {
    int status = -1; ///< Negative if it crashed, was killed or never started.
    std::string out;
    std::string err;
};

/// An empty folder in which the real program runs, with no display.
class Workspace {
public:
    [[nodiscard]] QString path(const QString& name) const { return folder_.filePath(name); }
    void write(const QString& name, std::string_view bytes) const;
    [[nodiscard]] std::string read(const QString& name) const;

    Outcome nearside(const QStringList& arguments, std::string_view input = {}) const;
    /// Any program. It finds the `nearside` under test on its path, and nobody's own git settings.
    Outcome run(const QString& program, const QStringList& arguments, std::string_view input = {}) const;

private:
    QTemporaryDir folder_;
};

} // namespace nearside::testing
