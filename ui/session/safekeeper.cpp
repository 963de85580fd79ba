#include "ui/session/safekeeper.h"

#include "ui/editor/editor.h"

namespace nearside {

Safekeeper::Safekeeper(const Editor& editor, std::function<bool()> isSaving)
    : editor_(editor), isSaving_(std::move(isSaving))
{
    connect(&editor, &Editor::changed, this, &Safekeeper::record);
    connect(&editor, &Editor::updated, this, &Safekeeper::noteIfSaved);
    inspection_.setInterval(std::chrono::seconds(1));
    connect(&inspection_, &QTimer::timeout, this, &Safekeeper::lookForFailure);
    noteIfSaved();
}

Safekeeper::~Safekeeper()
{
    Journal::flush();
}

void Safekeeper::follow(const Origin& origin)
{
    if (std::exchange(origin_, origin) != origin && journal_)
        journal_->setOrigin(origin);
    if (!journal_ && editor_.isModified())
        adopt({editor_.document(), origin_});
}

void Safekeeper::adopt(Journal journal)
{
    discard();
    journal_ = std::move(journal);
    saved_.reset();
    inspection_.start();
}

void Safekeeper::discard()
{
    if (journal_)
        journal_->discard();
    journal_.reset();
    inspection_.stop();
}

void Safekeeper::record(const Change& change)
{
    if (!journal_)
        adopt({saved_.value_or(editor_.document()), origin_});
    journal_->append(change);
}

void Safekeeper::noteIfSaved()
{
    if (editor_.isModified() || (journal_ && isSaving_()))
        return;
    discard();
    saved_ = editor_.document();
}

void Safekeeper::lookForFailure()
{
    if (const std::string cause = journal_->failure(); !cause.empty()) {
        inspection_.stop();
        emit failed(QString::fromStdString(cause));
    }
}

} // namespace nearside
