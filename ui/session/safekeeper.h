#pragma once

#include "core/recovery/journal.h"

#include <QObject>
#include <QTimer>

namespace nearside {

class Editor;

/// Keeps a journal of an editor's work for just as long as it is unsaved.
class Safekeeper : public QObject {
    Q_OBJECT

public:
    /// While `isSaving`, nobody knows which version the file holds, so even work that looks saved keeps its journal.
    Safekeeper(const Editor& editor, std::function<bool()> isSaving);
    /// Waits for the journal, and leaves it to be recovered.
    ~Safekeeper() override;

    /// Says where the document is saved now. Work that is unsaved without any new edit gets its journal here.
    void follow(const Origin& origin);
    /// Goes on with a journal whose base is the editor's document.
    void adopt(Journal journal);
    /// Gives the unsaved work up. Another edit brings all of it into a journal again.
    void discard();
    /// Drops the journal if the work is as saved. Call it when a save ends without success.
    void noteIfSaved();
    /// Waits for the disk, and gives a journal that has failed one more try.
    void flush();

    [[nodiscard]] const std::optional<Journal>& journal() const { return journal_; }

signals:
    /// The journal cannot be written. It is tried again and again, but this comes only once until `resumed`.
    void failed(const QString& cause);
    /// The work is safe again: in the journal, or saved.
    void resumed();

private:
    [[nodiscard]] bool needsJournal() const;
    [[nodiscard]] Journal& openJournal();
    void journalIfUnsaved();
    void recordDraft();
    void recordReplacement();
    void inspect();
    void resume();

    const Editor& editor_;
    std::function<bool()> isSaving_;
    Origin origin_;
    std::optional<Document> saved_; ///< The document, while it is as saved: the base for the next edit.
    std::optional<Journal> journal_;
    QTimer inspection_;
    bool failing_ = false;
};

} // namespace nearside
