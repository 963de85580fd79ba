#pragma once

#include "core/files/native.h"
#include "tests/support/elements.h"
#include "tests/support/waiting.h"
#include "ui/editor/editor.h"
#include "ui/session/notice_bar.h"
#include "ui/session/session.h"

#include <QTemporaryDir>

namespace nearside::testing {

/// The bytes of a diagram of lines with these ids.
std::string diagramOf(const QStringList& ids);
/// The ids on the first page of a file in any format, from back to front, with spaces between.
QString idsInFile(const FilePath& path);

/// An editor and its session, worked as a user would. Destroying it without closing is as good as a crash.
struct SessionUser {
    SessionUser() = default;
    explicit SessionUser(const FilePath& path) { open(path); }

    void open(const FilePath& path);
    void save();
    void saveAs();
    void draw(const Id& id) { editor.add("Draw", {makeLine(id, {{0, 0}, {10, 10}})}); }

    /// Of the page in view, as `idsInFile` gives them.
    [[nodiscard]] QString ids() const;
    [[nodiscard]] std::string notice(Topic topic) const;
    /// Waits until the notice on that topic holds these words. False if it never does.
    [[nodiscard]] bool comesToSay(Topic topic, std::string_view words) const;
    /// Clicks a button in the notice bar. Throws if there is none with that label.
    void click(const QString& label) const;
    /// The same, and waits for what follows.
    void choose(const QString& label) const;

    QWidget window;
    Editor editor;
    Session session{editor, &window};
};

/// The tests of a class that derives from this each get an empty folder, a fresh user, and dialogs that are answered.
class SessionFixture : public QObject {
    Q_OBJECT

protected:
    SessionFixture();

    [[nodiscard]] QString path(const QString& name) const { return home_->filePath("drawings/" + name); }
    [[nodiscard]] QString stateFolder() const { return home_->filePath("state"); }
    [[nodiscard]] QString homeFolder() const { return home_->path(); }
    /// The folders in which unsaved work is kept.
    [[nodiscard]] QStringList journals() const;
    /// Runs git in the folder of drawings.
    std::string git(const QStringList& arguments) const;

    QString plan; ///< A file that holds the line "a".
    /// For the dialogs to come: a button's label, or a file's name, which after "./" is in the dialog's own folder.
    /// A test must use them all.
    QStringList answers;
    QStringList asked; ///< What each dialog said, or the name that it suggested.

private slots:
    void init();
    void cleanup();

private:
    void answerAnyDialog();

    std::optional<QTemporaryDir> home_;
    QTimer patrol_;
};

} // namespace nearside::testing
