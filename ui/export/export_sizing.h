#pragma once

#include "core/formats/export.h"

#include <QObject>

class QComboBox;
class QDoubleSpinBox;
class QFormLayout;
class QSpinBox;

namespace nearside {

/// The rows of the export dialog that decide how large the file shows the drawing: a picture's scale, which for a PNG
/// is also a resolution, and a PDF's paper.
class ExportSizing : public QObject {
    Q_OBJECT

public:
    /// Adds its rows to `form`.
    ExportSizing(QFormLayout& form, QObject* parent);

    /// Shows the rows that suit the format. `hasOwnPaper` says whether what is exported brings paper with it.
    void showFor(const ExportFormat& format, bool hasOwnPaper);
    void fillIn(ExportOptions& options) const;
    /// Keeps a picture's scale for the next time. A PDF always starts at true size.
    void remember() const;

signals:
    void scaleChanged();
    void paperChanged();

private:
    void takeScale(double scale, const QObject* source);
    [[nodiscard]] double scale() const;

    QFormLayout& form_;
    QDoubleSpinBox* scale_;
    QSpinBox* resolution_;
    QComboBox* paper_;
    QComboBox* fit_;
    std::vector<std::optional<Paper>> papers_; ///< Of each item of `paper_`.
    double pictureScale_;                      ///< Exact, where the two fields round it.
    double printScale_ = 1;
    bool isPdf_ = false;
    bool isForPrint_ = false;
    bool isOnPaper_ = false;
};

} // namespace nearside
