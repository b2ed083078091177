#include <stdbool.h>
#include <stdint.h>

typedef struct {
    char tag;
    double weight;
    float speed;
    long long count;
} parcel;

typedef struct {
    float x, y;
} point;

double mix(int a, float b, long long c, double d, float e, signed char f, unsigned g, float h, long long i, double j);
parcel doubled(parcel given);
point swapped(point given);
bool is_stack_aligned(void);
int fail_as_not_implemented(void);

/* These call Go. The first holds values in registers across the call. */
bool keeps_registers(float seed, long long wide);
void start_threads(int count, int calls);
void join_threads(void);

void wait_for_post(void);
void post(void);

/* How many blocks of 1 MiB malloc gives. They are filled, and kept until the second call. */
int take_all(void);
void give_all_back(void);
