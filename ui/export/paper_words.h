#pragma once

#include "core/render/sheet_pagination.h"

#include <QCoreApplication>

class QCheckBox;
class QComboBox;

namespace nearside {

/// What the export and print dialogs both say about paper.
struct PaperWords {
    Q_DECLARE_TR_FUNCTIONS(PaperWords)

public:
    /// Its index is a `PaperFit`.
    [[nodiscard]] static QComboBox* makeFitBox();
    [[nodiscard]] static QCheckBox* makeBlackAndWhiteTick();
    /// "297 × 210 mm, true size", or how much it is scaled, or how many sheets it takes.
    [[nodiscard]] static QString summaryOf(const Pagination& pagination);
    [[nodiscard]] static QString overflowOf(const std::string& pageName);
};

} // namespace nearside
