#include "ui/solid/points_page.h"

#include "core/base/error.h"
#include "core/disk/disk.h"
#include "core/solid/mesh.h"
#include "core/solid/stance.h"
#include "ui/solid/page_parts.h"
#include "ui/style/core_text.h"
#include "ui/style/shown_names.h"

#include <QClipboard>
#include <QDoubleSpinBox>
#include <QFileDialog>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLabel>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QTableView>
#include <QVBoxLayout>

#include <numeric>

namespace nearside {

using namespace solid_page;

namespace {

QStringList pointsLeftOut(const Hull& hull)
{
    if (hull.repeated + hull.inner == 0)
        return {};
    return {PointsPage::tr("Points left out: %1 repeated, %2 inner.").arg(hull.repeated).arg(hull.inner)};
}

QString descriptionOf(const MeshSurvey& mesh)
{
    QStringList sentences{titleOf(nameOf(mesh.kind)) + '.', coreText(mesh.reason)};
    if (const auto place = mesh.place)
        sentences.append(PointsPage::tr("One such place is (%1, %2, %3).")
                             .arg(textOf(formatMeasure(place->x)), textOf(formatMeasure(place->y)),
                                  textOf(formatMeasure(place->z))));
    if (mesh.nearMiss)
        sentences.append(coreText(mesh.nearMiss->sentence()));
    return sentences.join(' ') + '\n' + measuresText(mesh.vertices, mesh.edges, mesh.faces, mesh.volume, mesh.area) +
           '\n' + PointsPage::tr("Only a convex solid can be drawn.");
}

} // namespace

PointsPage::PointsPage(SolidDraft& draft, QWidget* parent)
    : QWidget(parent), draft_(draft), model_(new PointsModel(this)), table_(new QTableView),
      kind_(remark("solidReason")), offer_(new QWidget)
{
    setUpTable();
    setUpOffer();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 2, 2, 0);
    layout->setSpacing(4);
    layout->addWidget(kind_);
    layout->addWidget(table_, 1);
    layout->addWidget(offer_, 1);
    layout->addLayout(buttonRow());

    connect(model_, &PointsModel::pointsEdited, this, &PointsPage::takeHull);
    connect(model_, &PointsModel::refused, kind_, &QLabel::setText);
    connect(model_, &PointsModel::nameEdited, this, [this](int index) {
        if (const PointsModel::Row row = model_->rows()[index]; row.vertex)
            draft_.setVertexName(*row.vertex, row.name);
    });
    connect(&draft, &SolidDraft::reshaped, this, &PointsPage::showVertices);
    connect(&draft, &SolidDraft::changed, this, [this] {
        if (namesShown_ != draft_.solid().names) {
            namesShown_ = draft_.solid().names;
            model_->match(draft_.solid());
        }
    });
    showVertices();
}

void PointsPage::setUpTable()
{
    table_->setObjectName("solidPoints");
    table_->setAccessibleName(tr("Points"));
    table_->setModel(model_);
    table_->setWordWrap(false);
    table_->setTabKeyNavigation(false);
    table_->setMinimumHeight(5 * (fontMetrics().height() + 4));
    table_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    table_->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    table_->horizontalHeader()->setHighlightSections(false);
    table_->verticalHeader()->hide();
    table_->verticalHeader()->setMinimumSectionSize(fontMetrics().height());
    table_->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 4);
    table_->installEventFilter(this);
}

void PointsPage::setUpOffer()
{
    auto* hull = new QPushButton(tr("Show Its Convex Hull"));
    hull->setObjectName("takeHull");
    hull->setToolTip(tr("The smallest convex solid that holds the mesh"));
    auto* cancel = new QPushButton(tr("Cancel"));
    cancel->setObjectName("refuseHull");
    auto* row = new QHBoxLayout(offer_);
    row->setContentsMargins({});
    row->addWidget(hull, 1, Qt::AlignTop);
    row->addWidget(cancel, 0, Qt::AlignTop);

    connect(hull, &QPushButton::clicked, this, [this] {
        source_->faces.clear();
        takeSource();
    });
    connect(cancel, &QPushButton::clicked, this, [this] {
        source_.reset();
        setOffersHull(false);
        showKind();
    });
}

void PointsPage::setOffersHull(bool offers)
{
    offer_->setVisible(offers);
    table_->setHidden(offers);
}

QLayout* PointsPage::buttonRow()
{
    auto* pasteButton = new QPushButton(tr("Paste"));
    pasteButton->setObjectName("pastePoints");
    pasteButton->setToolTip(tr("Replace the points with those on the clipboard, one to a row"));
    auto* openButton = new QPushButton(tr("Open…"));
    openButton->setToolTip(tr("Replace the points with those of a text, JSON, OBJ, OFF or STL file"));
    QDoubleSpinBox* tolerance = numberBox("solidTolerance", tr("Tolerance"), 1e-8, mostTolerance, 8);
    tolerance->setToolTip(tr("Tolerance: what counts as equal, as a fraction of the solid's size"));
    tolerance->setPrefix("± ");
    tolerance->setStepType(QAbstractSpinBox::AdaptiveDecimalStepType);
    tolerance->setValue(draft_.tolerance());

    connect(pasteButton, &QPushButton::clicked, this, &PointsPage::paste);
    connect(openButton, &QPushButton::clicked, this, &PointsPage::askForFile);
    connect(tolerance, &QDoubleSpinBox::valueChanged, this, [this](double value) {
        draft_.setTolerance(value);
        if (source_)
            takeSource();
        else
            takeHull();
    });
    auto* row = new QHBoxLayout;
    for (QWidget* control : std::initializer_list<QWidget*>{pasteButton, openButton, tolerance}) {
        control->setMinimumWidth(50);
        row->addWidget(control, 1);
    }
    return row;
}

bool PointsPage::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() != QEvent::KeyPress && event->type() != QEvent::ShortcutOverride)
        return QWidget::eventFilter(watched, event);
    const auto& key = static_cast<QKeyEvent&>(*event);
    const bool pastes = key.matches(QKeySequence::Paste);
    const bool removes = key.matches(QKeySequence::Delete);
    if (event->type() == QEvent::ShortcutOverride) {
        // Here, a letter starts a cell's text, and is not a tool's shortcut.
        event->setAccepted(pastes || removes || (key.modifiers() & ~(Qt::ShiftModifier | Qt::KeypadModifier)) == 0);
        return event->isAccepted();
    }
    if (pastes)
        paste();
    if (removes) {
        std::vector<int> rows;
        for (const QModelIndex& index : table_->selectionModel()->selectedIndexes())
            rows.push_back(index.row());
        model_->remove(std::move(rows));
    }
    return pastes || removes;
}

void PointsPage::askForFile()
{
    const QString path =
        QFileDialog::getOpenFileName(this, tr("Open Points or a Mesh"), {},
                                     tr("Solids (*.txt *.csv *.tsv *.xyz *.json *.obj *.off *.stl);;All files (*)"));
    if (!path.isEmpty())
        openFile(DialogFolder(FilePath()).fileNamed(path));
}

void PointsPage::openFile(const FilePath& path)
{
    try {
        load(readFile(path));
    } catch (const Error& error) {
        kind_->setText(error.what());
    }
}

void PointsPage::paste()
{
    load(QGuiApplication::clipboard()->text().toStdString());
}

void PointsPage::load(std::string_view bytes)
{
    source_.reset();
    setOffersHull(false);
    try {
        source_ = readPointSet(bytes);
        takeSource();
    } catch (const Error& error) {
        kind_->setText(sentenceOf(error.what()));
    }
}

void PointsPage::takeSource()
{
    setOffersHull(false);
    try {
        const PointSet& set = *source_;
        MeshSurvey mesh = set.faces.empty() ? MeshSurvey{} : surveyMesh(set.points, set.faces, draft_.tolerance());
        QStringList notes;
        for (const Notes& some : {set.notes, mesh.notes})
            for (const std::string& note : some.lines())
                notes.append(textOf(note));
        if (mesh.kind != MeshKind::Convex) {
            kind_->setText((QStringList{descriptionOf(mesh)} + notes).join('\n'));
            setOffersHull(true);
            return;
        }
        const Hull hull = mesh.convex ? std::move(*mesh.convex) : hullOf(set.points, draft_.tolerance());
        const QScopedValueRollback applying(isApplying_, true);
        std::vector<PointsModel::Row> rows;
        rows.reserve(set.points.size());
        for (std::size_t i = 0; i < set.points.size(); ++i)
            rows.push_back({set.names.empty() ? "" : set.names[i], set.points[i]});
        model_->setRows(std::move(rows));
        draft_.replace(textbookSolid(hull, set.names, draft_.tolerance()));
        showKind(pointsLeftOut(hull) + notes);
        if (set.faces.empty())
            source_.reset();
    } catch (const Error& error) {
        kind_->setText(sentenceOf(error.what()));
    }
}

void PointsPage::takeHull()
{
    source_.reset();
    const auto& rows = model_->rows();
    std::vector<Point3> points(rows.size());
    std::ranges::transform(rows, points.begin(), &PointsModel::Row::point);
    try {
        const Hull hull = hullOf(points, draft_.tolerance());
        // Vertices keep their order, so that what is glued to them or cut through them stays put.
        const auto rowOf = [&](int vertex) -> const PointsModel::Row& { return rows[hull.sources[vertex]]; };
        std::vector<int> order(hull.sources.size());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::stable_sort(order, {}, [&](int vertex) { return rowOf(vertex).vertex.value_or(INT_MAX); });
        std::vector<std::string> names(order.size());
        std::ranges::transform(order, names.begin(), [&](int vertex) { return rowOf(vertex).name; });

        const QScopedValueRollback applying(isApplying_, true);
        draft_.reshape(reordered(hull.solid, order), names);
        showKind(pointsLeftOut(hull));
    } catch (const Error& error) {
        kind_->setText(sentenceOf(error.what()));
    }
}

void PointsPage::showVertices()
{
    if (!isApplying_) {
        source_.reset();
        setOffersHull(false);
        std::vector<PointsModel::Row> rows;
        for (const Point3 vertex : draft_.solid().polyhedron->vertices())
            rows.push_back({.point = vertex});
        model_->setRows(std::move(rows));
        showKind();
    }
    model_->match(draft_.solid());
}

void PointsPage::showKind(const QStringList& warnings)
{
    QStringList sentences{coreText(draft_.classification().reason)};
    if (const auto miss = nearMissOf(*draft_.solid().polyhedron, draft_.tolerance()))
        sentences.append(coreText(miss->sentence()));
    kind_->setText((sentences + warnings).join(' '));
}

} // namespace nearside
