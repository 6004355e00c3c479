// The least that a Qt program with a window can cost.

#include <QApplication>
#include <QMainWindow>
#include <QSpinBox>

int main(int argc, char *argv[])
{
    const QApplication application(argc, argv);
    QMainWindow window;
    window.setCentralWidget(new QSpinBox);
    window.show();
    return QApplication::exec();
}
