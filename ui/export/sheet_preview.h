#pragma once

#include "core/formats/export.h"
#include "core/render/sheet_pagination.h"

#include <QFutureWatcher>
#include <QWidget>

namespace nearside {

/// Shows what a picture of a page will look like. It is painted off the UI thread.
class SheetPreview : public QWidget {
    Q_OBJECT

public:
    explicit SheetPreview(QWidget* parent = nullptr);

    /// All of the page, or else the elements that `options` name. With `asPdf` it lies on any paper that a PDF has.
    void showPage(const Page& page, const ExportOptions& options, bool asPdf);
    /// A chequerboard shows through one that is not opaque.
    void setBackground(Color background);

    /// The part of the page that the picture covers. Empty until it is known.
    [[nodiscard]] Rect area() const { return shown_.area; }
    [[nodiscard]] const std::optional<Pagination>& pagination() const { return shown_.pagination; }
    [[nodiscard]] QSize sizeHint() const override { return {460, 340}; }

signals:
    void areaChanged();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Rendering {
        QImage image;
        Rect area;
        std::optional<Pagination> pagination;
    };

    QFutureWatcher<Rendering> watcher_;
    Rendering shown_;
    Color background_;
};

} // namespace nearside
