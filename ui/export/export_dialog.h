#pragma once

#include "core/base/progress.h"
#include "core/formats/export.h"

#include <QDialog>
#include <QFutureWatcher>
#include <QTimer>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLabel;
class QProgressBar;

namespace nearside {

class ExportSizing;
class SheetPreview;

/// Asks what to export and how, beside a preview, and then writes it off the UI thread.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    /// `suggestedPath` is where the file dialog starts. It is given the ending of the chosen format.
    /// `sourcePath` is the diagram's own file, which is never written.
    ExportDialog(QWidget* parent, Document document, std::size_t page, std::vector<Id> selection, QString suggestedPath,
                 QString sourcePath = {});

    /// Starts to write, and closes the dialog when done. Where a file shows one page, each page gets a numbered one.
    void exportTo(QString path);
    /// Stops the writing too. A file that is not finished stays as it was.
    void reject() override;

private:
    enum class Scope : std::uint8_t { Selection, Page, AllPages };
    enum class Backdrop : std::uint8_t { Page, Transparent, Chosen };
    using Job = std::pair<QString, ExportOptions>;
    struct Outcome {
        QString failure;
        QStringList remarks; ///< On what the files go without, where the dialog could not tell beforehand.
    };

    [[nodiscard]] static Outcome write(const Document& document, const std::vector<Job>& jobs, Progress& progress);
    void showOutcome();
    void buildForm();
    void chooseBackdrop();
    void chooseFile();
    void showScope();
    void showLook();
    void showChoices();
    void showSize();
    void setBusy(bool busy);
    [[nodiscard]] bool mayReplace(const std::vector<Job>& jobs);

    [[nodiscard]] Scope scope() const;
    [[nodiscard]] const ExportFormat& format() const;
    [[nodiscard]] const Page& shownPage() const;
    [[nodiscard]] Page pageAsWritten() const;
    [[nodiscard]] ExportOptions options() const;
    [[nodiscard]] std::vector<Job> jobsFor(const QString& path) const;
    [[nodiscard]] QString sizeText() const;
    [[nodiscard]] QString leftOutText() const;

    Document document_;
    std::size_t page_;
    std::vector<Id> selection_;
    QString suggestedPath_;
    QString sourcePath_;
    Color chosenColor_ = white;
    bool wantsBlackAndWhite_ = false; ///< What the user chose, while they could.

    SheetPreview* preview_;
    QFormLayout* form_ = nullptr;
    QComboBox* scope_ = nullptr;
    QComboBox* format_ = nullptr;
    ExportSizing* sizing_ = nullptr;
    QComboBox* backdrop_ = nullptr;
    QCheckBox* blackAndWhite_ = nullptr;
    QLabel* size_ = nullptr;
    QLabel* warning_ = nullptr;
    QCheckBox* whole_ = nullptr;
    QLabel* leftOut_ = nullptr;
    QLabel* problem_;
    QProgressBar* bar_;
    QTimer barTicker_;
    QPushButton* exportButton_ = nullptr;
    QPushButton* cancelButton_ = nullptr;

    QFutureWatcher<Outcome> writing_;
    std::shared_ptr<Progress> progress_ = std::make_shared<Progress>(); ///< The job may outlive the dialog.
};

} // namespace nearside
