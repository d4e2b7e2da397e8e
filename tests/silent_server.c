/* Runs a command with DEBUGINFOD_URLS naming a server on the loopback address that never answers,
 * then says whether anything called it.
 * Usage: silent_server COMMAND [ARGUMENT...] */
#include <arpa/inet.h>
#include <poll.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "../src/tools/basics.h"

static int listen_as_debuginfod(void) {
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    const int server = socket(AF_INET, SOCK_STREAM, 0);
    if (server < 0 || bind(server, (struct sockaddr *)&address, size) != 0 ||
        listen(server, 1) != 0 || getsockname(server, (struct sockaddr *)&address, &size) != 0)
        die("silent_server");
    char url[32];
    snprintf(url, sizeof url, "http://127.0.0.1:%d", ntohs(address.sin_port));
    setenv("DEBUGINFOD_URLS", url, true);
    setenv("no_proxy", "*", true); /* so that a call cannot leave this machine */
    return server;
}

int main(int argc, char **argv) {
    if (argc < 2)
        return 2;
    struct pollfd calls = {.fd = listen_as_debuginfod(), .events = POLLIN};
    const pid_t pid = fork();
    if (pid == 0)
        execvp(argv[1], argv + 1);
    int status = 0;
    if (pid <= 0 || waitpid(pid, &status, 0) != pid)
        die(argv[1]);
    puts(poll(&calls, 1, 0) == 0 ? "The server had no call." : "The server was called.");
    return WIFEXITED(status) ? WEXITSTATUS(status) : 2;
}
