#include "tests/session/session_user.h"

#include "core/formats/import.h"
#include "tests/support/paths.h"
#include "tests/support/programs.h"

#include <QAbstractButton>
#include <QApplication>
#include <QFileDialog>
#include <QLineEdit>
#include <QListView>
#include <QMessageBox>
#include <QTest>

namespace nearside::testing {
namespace {

QString idsOn(const Page& page)
{
    QStringList ids;
    for (const Slot slot : page.backToFront())
        ids.append(QString::fromStdString(page.elements[slot].id));
    return ids.join(' ');
}

QAbstractButton* buttonLabelled(const QString& label, const QWidget& parent)
{
    for (auto* button : parent.findChildren<QAbstractButton*>())
        if (button->text().remove('&') == label && button->isVisibleTo(&parent))
            return button;
    return nullptr;
}

} // namespace

std::string diagramOf(const QStringList& ids)
{
    std::vector<Element> lines;
    for (const QString& id : ids)
        lines.push_back(makeLine(id.toStdString(), {{0, 0}, {10, 10}}));
    return writeNative({{makePage(lines)}});
}

QString idsInFile(const FilePath& path)
{
    return idsOn(loadDiagram(path).document.pages.front());
}

void SessionUser::open(const FilePath& path)
{
    session.open(path);
    waitUntilIdle(session);
}

void SessionUser::save()
{
    session.save();
    waitUntilIdle(session);
}

void SessionUser::saveAs()
{
    session.saveAs();
    waitUntilIdle(session);
}

QString SessionUser::ids() const
{
    return idsOn(editor.page());
}

std::string SessionUser::notice(Topic topic) const
{
    return static_cast<NoticeBar*>(session.noticeBar())->text(topic).toStdString();
}

bool SessionUser::comesToSay(Topic topic, std::string_view words) const
{
    return QTest::qWaitFor([&] { return notice(topic).find(words) != std::string::npos; }, 15'000);
}

void SessionUser::click(const QString& label) const
{
    QAbstractButton* button = buttonLabelled(label, *session.noticeBar());
    if (!button)
        throw std::runtime_error("no notice offers " + label.toStdString());
    button->click();
}

void SessionUser::choose(const QString& label) const
{
    click(label);
    waitUntilIdle(session);
}

SessionFixture::SessionFixture()
{
    connect(&patrol_, &QTimer::timeout, this, &SessionFixture::answerAnyDialog);
    patrol_.start(10);
}

QStringList SessionFixture::journals() const
{
    Journal::flush();
    return QDir(stateFolder() + "/nearside").entryList(QDir::Dirs | QDir::NoDotAndDotDot);
}

std::string SessionFixture::git(const QStringList& arguments) const
{
    const QStringList isolated{"--ignore-environment",
                               "PATH=" + qEnvironmentVariable("PATH"),
                               "GIT_CONFIG_NOSYSTEM=1",
                               "git",
                               "-C",
                               path(""),
                               "-c",
                               "user.name=Test",
                               "-c",
                               "user.email=test@example.org"};
    return outputOf("env", isolated + arguments).toStdString();
}

void SessionFixture::init()
{
    QVERIFY(QDir(home_.emplace().path()).mkdir("drawings"));
    qputenv("XDG_STATE_HOME", stateFolder().toLocal8Bit());
    Session::clearRecentFiles();
    plan = path("plan.nearside.json");
    writeTo(plan, diagramOf({"a"}));
    asked.clear();
}

void SessionFixture::cleanup()
{
    QCOMPARE(std::exchange(answers, {}), QStringList());
}

void SessionFixture::answerAnyDialog()
{
    auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
    if (!dialog)
        return;
    const auto* box = qobject_cast<QMessageBox*>(dialog);
    auto* name = dialog->findChild<QLineEdit*>("fileNameEdit");
    asked.append(box ? box->text() : name->text());
    const QString answer = answers.isEmpty() ? QString() : answers.takeFirst();
    if (QAbstractButton* button = answer.isEmpty() ? nullptr : buttonLabelled(answer, *dialog)) {
        button->click();
    } else if (name && !answer.isEmpty()) {
        // Typing would do this, in a window that has the keyboard.
        dialog->findChild<QListView*>("listView")->clearSelection();
        name->setText(answer.startsWith("./") ? answer.sliced(2) : QDir::cleanPath(path(answer)));
        dialog->accept();
    } else {
        dialog->reject();
        QFAIL(qPrintable("No answer fits: " + asked.back()));
    }
}

} // namespace nearside::testing
