#include "ui/session/safekeeper.h"

#include "ui/editor/editor.h"

namespace nearside {
namespace {

constexpr std::chrono::milliseconds inspectionInterval{500};

/// Each try writes the whole diagram, so a large one is tried less often.
std::chrono::milliseconds retryIntervalFor(const Document& document)
{
    constexpr std::size_t elementsPerMillisecond = 100;
    std::size_t elements = 0;
    for (const Page& page : document.pages)
        elements += page.elements.size();
    return std::chrono::milliseconds(1000 + elements / elementsPerMillisecond);
}

} // namespace

Safekeeper::Safekeeper(const Editor& editor, std::function<bool()> isSaving)
    : editor_(editor), isSaving_(std::move(isSaving))
{
    connect(&editor, &Editor::changed, this, [this](const ChangeList& changes) { openJournal().append(changes); });
    connect(&editor, &Editor::drafted, this, &Safekeeper::recordDraft);
    connect(&editor, &Editor::replaced, this, &Safekeeper::recordReplacement);
    connect(&editor, &Editor::updated, this, &Safekeeper::noteIfSaved);
    connect(&inspection_, &QTimer::timeout, this, &Safekeeper::inspect);
    noteIfSaved();
}

Safekeeper::~Safekeeper()
{
    flush();
}

void Safekeeper::follow(const Origin& origin)
{
    if (std::exchange(origin_, origin) != origin && journal_)
        journal_->setOrigin(origin);
    journalIfUnsaved();
}

void Safekeeper::journalIfUnsaved()
{
    if (!journal_ && editor_.isModified())
        adopt({editor_.document(), origin_, Journal::Base::Unsaved});
}

void Safekeeper::adopt(Journal journal)
{
    discard();
    journal_ = std::move(journal);
    saved_.reset();
    inspection_.start(inspectionInterval);
}

void Safekeeper::discard()
{
    if (journal_)
        journal_->discard();
    journal_.reset();
    inspection_.stop();
    if (std::exchange(failing_, false))
        emit resumed();
}

bool Safekeeper::needsJournal() const
{
    return editor_.isModified() || !editor_.draft().empty() || (journal_ && isSaving_());
}

Journal& Safekeeper::openJournal()
{
    if (!journal_) {
        const bool inFile = saved_ && !origin_.digest.empty();
        adopt({saved_.value_or(editor_.document()), origin_, inFile ? Journal::Base::Saved : Journal::Base::Unsaved});
    }
    return *journal_;
}

void Safekeeper::recordDraft()
{
    if (needsJournal())
        openJournal().setDraft(editor_.draft());
    else
        noteIfSaved();
}

void Safekeeper::recordReplacement()
{
    if (journal_ && needsJournal())
        journal_->restart(editor_.document(), origin_);
    else
        journalIfUnsaved();
}

void Safekeeper::noteIfSaved()
{
    if (needsJournal())
        return;
    discard();
    saved_ = editor_.document();
}

void Safekeeper::flush()
{
    Journal::flush();
    if (journal_ && !journal_->failure().empty()) {
        resume();
        Journal::flush();
    }
}

void Safekeeper::inspect()
{
    if (const std::string cause = journal_->failure(); !cause.empty()) {
        resume();
        inspection_.start(retryIntervalFor(editor_.document()));
        if (!std::exchange(failing_, true))
            emit failed(QString::fromStdString(cause));
    } else if (journal_->isSound()) {
        journal_->inspect();
        inspection_.start(inspectionInterval);
        if (std::exchange(failing_, false))
            emit resumed();
    }
}

void Safekeeper::resume()
{
    journal_->resume(editor_.document(), origin_);
    if (!editor_.draft().empty())
        journal_->setDraft(editor_.draft());
}

} // namespace nearside
