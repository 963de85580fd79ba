#pragma once

#include <QHash>
#include <QWidget>

#include <vector>

class QLabel;
class QLineEdit;

namespace nearside {

class IconGrid;

/// The catalogue of shapes, to search, click or drag from.
class ShapePalette : public QWidget {
    Q_OBJECT

public:
    /// What a drag holds: the shape's name in the catalogue.
    static constexpr auto mimeType = "application/x-nearside-shape";

    explicit ShapePalette(QWidget* parent = nullptr);

    [[nodiscard]] QSize sizeHint() const override { return {190, 400}; }

signals:
    void chosen(const QString& name);
    /// Esc was pressed.
    void done();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Section {
        QLabel* heading;
        IconGrid* grid;
    };

    void filter(const QString& query);
    void startDrag(const QString& name, const QIcon& preview);

    QLineEdit* search_;
    QLabel* outcome_; ///< Names the shape that Enter would add, or says that there is none.
    std::vector<Section> sections_;
    QHash<QString, QString> titles_; ///< By name.
    QHash<QString, QString> words_;
    QString bestMatch_;
};

} // namespace nearside
