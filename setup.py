"""Build the package from the metadata in settings.ini."""

from configparser import ConfigParser
from pathlib import Path

from setuptools import find_packages, setup

parser = ConfigParser(interpolation=None)
parser.read_string(Path("settings.ini").read_text(encoding="utf-8"))
settings = parser["DEFAULT"]

setup(
    name=settings["lib_name"],
    version=settings["version"],
    description=settings["description"],
    long_description=Path("README.md").read_text(encoding="utf-8"),
    long_description_content_type="text/markdown",
    author=settings["author"],
    license_expression=settings["license"],
    keywords=settings["keywords"].split(),
    python_requires=f">={settings['min_python']}",
    install_requires=settings["requirements"].split(),
    extras_require={
        "dask": settings["dask_requirements"].split(),
        "parquet": settings["parquet_requirements"].split(),
        "text": settings["text_requirements"].split(),
        "dev": settings["dev_requirements"].split() + settings["text_requirements"].split(),
    },
    entry_points={"console_scripts": settings["console_scripts"].split()},
    packages=find_packages(include=["tsfs_nb", "tsfs_nb.*"], exclude=["tsfs_nb._dev"]),
    package_data={"tsfs_nb": ["py.typed", "data/*", "widgets/static/*"]},
    include_package_data=False,
)
