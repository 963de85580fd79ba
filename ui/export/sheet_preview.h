#pragma once

#include "core/document/page.h"

#include <QFutureWatcher>
#include <QWidget>

namespace nearside {

/// Shows what a picture of a page will look like. It is painted off the UI thread.
class SheetPreview : public QWidget {
    Q_OBJECT

public:
    explicit SheetPreview(QWidget* parent = nullptr);

    /// All of the page, or else the elements of `only`.
    void showPage(const Page& page, const std::vector<Id>& only);
    /// A chequerboard shows through one that is not opaque.
    void setBackground(Color background);

    /// The part of the page that the picture covers. Empty until it is known.
    [[nodiscard]] Rect area() const { return shown_.area; }
    [[nodiscard]] QSize sizeHint() const override { return {460, 340}; }

signals:
    void areaChanged();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Rendering {
        QImage image;
        Rect area;
    };

    QFutureWatcher<Rendering> watcher_;
    Rendering shown_;
    Color background_;
};

} // namespace nearside
