#include "ui/solid/view_page.h"

#include "core/solid/stance.h"
#include "ui/solid/page_parts.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>

namespace nearside {

using namespace solid_page;

namespace {

constexpr std::array turnAngles{&Turn::x, &Turn::y, &Turn::z};

} // namespace

ViewPage::ViewPage(SolidDraft& draft, QWidget* parent)
    : QWidget(parent), draft_(draft), look_(new QComboBox), projection_(new QComboBox),
      hiddenEdges_(new QCheckBox(tr("Hidden edges"))), names_(new QCheckBox(tr("Vertex names")))
{
    look_->setObjectName("solidLook");
    look_->addItems({tr("Line drawing"), tr("Shaded"), tr("Coloured faces")});
    projection_->setObjectName("solidProjection");
    projection_->addItems({tr("Perspective"), tr("Orthographic"), tr("Isometric"), tr("Oblique (cabinet)")});
    hiddenEdges_->setObjectName("solidHiddenEdges");
    hiddenEdges_->setToolTip(tr("Dash the edges behind the solid, or leave them out"));
    names_->setObjectName("solidNames");
    auto* normals = new QCheckBox(tr("Normals and culling"));
    normals->setObjectName("solidNormals");
    normals->setToolTip(tr("A face is drawn when its outward normal points to the viewer's side of it"));

    QFormLayout* form = formOn(this);
    addField(form, tr("Look"), look_);
    addField(form, tr("Projection"), projection_);
    auto* switches = new QHBoxLayout;
    switches->addWidget(hiddenEdges_);
    switches->addWidget(names_);
    form->addRow(switches);
    form->addRow(normals);
    form->addRow(angleRow());
    form->addRow(standardViewRow());

    connect(look_, &QComboBox::activated, this, [this](int index) { draft_.setLook(static_cast<SolidLook>(index)); });
    connect(projection_, &QComboBox::activated, this,
            [this](int index) { draft_.setProjection(static_cast<Projection>(index)); });
    connect(hiddenEdges_, &QCheckBox::clicked, &draft, &SolidDraft::setHiddenEdges);
    connect(names_, &QCheckBox::clicked, &draft, &SolidDraft::setShowNames);
    connect(normals, &QCheckBox::toggled, this, &ViewPage::normalsToggled);
    connect(&draft, &SolidDraft::changed, this, &ViewPage::showSolid);
    showSolid();
}

QLayout* ViewPage::angleRow()
{
    auto* row = new QHBoxLayout;
    row->setSpacing(4);
    for (std::size_t axis = 0; axis < angles_.size(); ++axis) {
        const QString letter(QChar("XYZ"[axis]));
        QDoubleSpinBox* box = numberBox("turn" + letter, tr("Turn about %1").arg(letter), -360, 360, 2);
        box->setToolTip(tr("The solid is turned about X, then Y, then Z"));
        box->setSuffix("°");
        box->setSingleStep(5);
        connect(box, &QDoubleSpinBox::valueChanged, this, [this, axis](double degrees) {
            Turn turn = draft_.solid().turn;
            turn.*turnAngles[axis] = degrees;
            draft_.setTurn(turn);
        });
        row->addWidget(new QLabel(letter));
        row->addWidget(box, 1);
        angles_[axis] = box;
    }
    return row;
}

QLayout* ViewPage::standardViewRow()
{
    struct StandardView {
        const char* name;
        Turn fromFront;
    };
    static constexpr auto views = std::to_array<StandardView>({
        {QT_TR_NOOP("Front"), {}},
        {QT_TR_NOOP("Top"), {.x = -90}},
        {QT_TR_NOOP("Left"), {.y = -90}},
        {QT_TR_NOOP("Right"), {.y = 90}},
    });
    auto* row = new QHBoxLayout;
    row->setSpacing(4);
    for (const StandardView& view : views) {
        auto* button = new QPushButton(tr(view.name));
        button->setObjectName(QString("view") + view.name);
        button->setMinimumWidth(40);
        connect(button, &QPushButton::clicked, this, [this, turn = view.fromFront] {
            const SolidBody& solid = draft_.solid();
            const Rotation toCamera = Camera{solid.projection}.attitude().inverse();
            draft_.setTurn(uprightRotation(*solid.polyhedron).then(Rotation::of(turn)).then(toCamera).turn());
        });
        row->addWidget(button);
    }
    return row;
}

void ViewPage::showSolid()
{
    const SolidBody& solid = draft_.solid();
    look_->setCurrentIndex(static_cast<int>(solid.look));
    projection_->setCurrentIndex(static_cast<int>(solid.projection));
    hiddenEdges_->setChecked(solid.hiddenEdges);
    names_->setChecked(solid.showNames);
    for (std::size_t axis = 0; axis < angles_.size(); ++axis)
        showValue(angles_[axis], std::fmod(solid.turn.*turnAngles[axis], 360));
}

} // namespace nearside
