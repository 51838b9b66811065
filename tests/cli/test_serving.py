import json

from companion.library.extension import CONNECTION
from tests.support.ports import free_port


def test_the_extension_gets_the_port_of_the_running_companion(product, tmp_path):
    def port_written():
        product.run("extension", "--out", tmp_path / "out")
        return json.loads((tmp_path / "out" / CONNECTION).read_bytes())["port"]

    product.serve()
    other = free_port()
    product.env["KINMARK_PORT"] = str(other)
    assert port_written() == product.port
    product.stop()
    assert port_written() == other
