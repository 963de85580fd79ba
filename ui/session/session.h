#pragma once

#include "core/document/history.h"
#include "ui/session/dialogs.h"
#include "ui/session/file_watcher.h"
#include "ui/session/safekeeper.h"
#include "ui/session/worker.h"

namespace nearside {

class Notes;
struct Loaded;

/// The file behind one editor: it opens, saves, follows changes on disk, and brings back unsaved work.
/// Reading and writing may end after the call that began them. What goes wrong is said in the notice bar.
class Session : public QObject {
    Q_OBJECT

public:
    /// `window` owns the notice bar and the dialogs.
    Session(Editor& editor, QWidget* window);

    /// Replaces the editor's document, if the file opens, with the file or with work on it that a crash left unsaved.
    /// Like the other ways to open, it asks before unsaved work is replaced.
    void open(const FilePath& path);
    /// The same, but a file that doesn't exist yet is an empty diagram, to be saved there, if its name is one of ours.
    void openOrCreate(const FilePath& path);
    /// Opens a diagram that has no file.
    void openCopy(std::string_view bytes, const QString& title);
    [[nodiscard]] std::vector<FilePath> askFilesToOpen() const;

    /// The unsaved work that a crash left and that has no file.
    [[nodiscard]] static std::vector<FilePath> abandonedUntitled();
    /// The rest of such work, as the files to open. One that several editors worked on comes as often.
    [[nodiscard]] static std::vector<FilePath> abandonedFiles();
    /// Opens one of `abandonedUntitled`.
    void recoverUntitled(const FilePath& work);

    void save();
    void saveAs();
    /// Offers to save any unsaved work, and waits for that. True if the window may close.
    [[nodiscard]] bool confirmClose();
    /// Ends any typing, and waits until all unsaved work is in the journal. It asks nothing.
    void keepWork();
    /// Runs a long job off the UI thread, with its progress and a button to cancel it in the notice bar.
    void work(const QString& label, std::function<Worker::Sequel()> job);
    /// True while it opens or saves its file, or does such a job.
    [[nodiscard]] bool isBusy() const { return worker_.isBusy(); }

    /// Untitled, unedited and not about to change, so the window may be used for another diagram.
    [[nodiscard]] bool isPristine() const;
    /// The file that was last opened, imported or saved. Absolute, or empty.
    [[nodiscard]] const FilePath& path() const { return origin_.path; }
    [[nodiscard]] QString displayName() const;
    /// A folder and a name with no ending, for what is saved or exported.
    [[nodiscard]] FilePath suggestedPath() const;

    /// The latest first.
    [[nodiscard]] static std::vector<FilePath> recentFiles();
    static void clearRecentFiles();

    /// It shows and hides itself.
    [[nodiscard]] QWidget* noticeBar() const;
    /// Says what a reader approximated or repaired, if anything.
    void showNotes(const Notes& notes);
    void showError(const QString& message);

signals:
    void nameChanged();
    /// A few words for the status bar.
    void status(const QString& message);

private:
    enum class Purpose {
        Open,   ///< Another diagram.
        Reload, ///< The same file, which changed on disk.
        Revert, ///< The same file, since the user gave up the edits.
    };
    enum class Overwrite { IfUnchanged, Always };

    void openWith(const QString& name, const std::function<Loaded()>& read);
    void load(const QString& label, Purpose purpose, const std::function<Loaded()>& read);
    void offer(Loaded loaded, Purpose purpose, History::State stateWhenAsked);
    void take(Loaded loaded, Purpose purpose);
    void setOrigin(const Origin& origin);
    void announceRecovery(bool lacksEdits);
    void discardEdits();
    void rememberFile() const;
    [[nodiscard]] FilePath usualFolder() const;

    /// These call `ifOwnFile` if the user chooses the file that is open.
    void askWhereToSave(const FilePath& suggestion, void (Session::*ifOwnFile)());
    void saveBeside(void (Session::*ifOwnFile)());
    void saveInPlace();
    void saveAsWholeDiagram();
    void write(const Origin& target, Overwrite overwrite);
    void noteSaved(const Origin& target, History::State state);
    void askAboutChangedFile(const Origin& target);
    void askAboutOutgrownForm();
    [[nodiscard]] bool settleUnsavedWork();

    void lookAtDisk();
    void checkFileNow();
    void noteDigestOnDisk(const std::string& digest);
    void reload();
    void noteCancelled();
    void announceOnlyCopy(const QString& text);
    void announceChangeOnDisk(const QString& text);
    void markUnsaved();
    [[nodiscard]] bool hasEdits() const;

    Editor& editor_;
    NoticeBar* bar_;
    FileDialogs dialogs_;
    Origin origin_;
    std::optional<History::State> originState_ = 0; ///< The state of the history that `origin_.digest` stands for.
    std::optional<std::string> digestSeen_;         ///< Of the file when it was last looked at, if it could be read.
    FileWatcher watcher_;
    Safekeeper safekeeper_;
    Worker worker_;
};

} // namespace nearside
