#pragma once

#include <QListWidget>

#include <functional>
#include <optional>

namespace nearside {

/// Rows of icons to choose from, by a click or by the arrow keys and Enter. It is as tall as its rows, and is one stop
/// for the Tab key.
class IconGrid : public QListWidget {
    Q_OBJECT

public:
    /// Cells are at least `cell` in size, and widen to fill a row.
    IconGrid(const QString& name, QSize iconSize, QSize cell);

    void add(const QString& key, const QIcon& icon, const QString& title);
    /// Shows only the icons whose keys pass, and returns those keys.
    QStringList filter(const std::function<bool(const QString& key)>& passes);
    /// Singles out the icon that has this key, if any has.
    void mark(const QString& key);

    [[nodiscard]] int heightForWidth(int width) const override;
    [[nodiscard]] QSize sizeHint() const override { return cell_; }
    [[nodiscard]] QSize minimumSizeHint() const override { return cell_; }

signals:
    void chosen(const QString& key);
    void dragStarted(const QString& key, const QIcon& icon);
    /// The keyboard has come to this place in the grid.
    void reached(const QRect& cell);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    [[nodiscard]] int columnsIn(int width) const;

    QSize cell_;
    std::optional<QPoint> pressedAt_;
};

} // namespace nearside
