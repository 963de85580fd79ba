// The least that any Qt program spends before its first paint.
#include <QApplication>
#include <QWidget>

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    QWidget window;
    window.resize(1280, 720);
    window.show();
    return QApplication::exec();
}
