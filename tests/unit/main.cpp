#define BOOST_TEST_MODULE vtc
#include <boost/test/unit_test.hpp>
